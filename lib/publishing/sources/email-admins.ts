import { and, eq, ne } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { agents } from "@/db/schema/agents";
import { notificationPreferences as chosen } from "@/db/schema/notifications";
import type { SourceRow } from "@/db/schema/sources";
import { members } from "@/db/schema/workspaces";
import { siteOf } from "@/lib/knowledge/sources/crawl/addresses";
import type { Localized } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { queueDelivery } from "@/lib/notifications/deliveries/queue-delivery";
import { settings } from "@/lib/platform/settings";

/** Tells those who can act on it that a weekly sync failed, or that its changes wait for them. */
export async function emailAdmins(tx: Database, source: SourceRow, news: "failed" | "waiting", detail: Localized) {
  const [agent] = await tx.select().from(agents).where(eq(agents.id, source.agentId));
  if (!agent || !settings().smtpUrl) return;
  const { workspaceId } = agent;
  const admins = await tx
    .select({ userId: users.id, recipient: users.email, preferences: chosen.preferences })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .leftJoin(chosen, and(eq(chosen.workspaceId, workspaceId), eq(chosen.userId, users.id)))
    .where(and(eq(members.workspaceId, workspaceId), ne(members.role, "teammate")));
  for (const { preferences, ...admin } of admins) {
    const language = preferences?.language ?? agent.draft.language;
    const t = textsIn(language).sources.email[news];
    const link = `${settings().url}/agents/${agent.id}/knowledge`;
    await queueDelivery(tx, {
      ...admin,
      workspaceId,
      channel: "email",
      event: "source",
      subject: `${t.subject({ site: siteOf(source.url) })} · ${agent.name}`,
      body: `${detail[language]}\n\n${t.advice}\n${link}\n`,
    });
  }
}
