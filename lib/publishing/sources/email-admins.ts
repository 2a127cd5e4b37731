import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { agents } from "@/db/schema/agents";
import type { SourceRow } from "@/db/schema/sources";
import { siteOf } from "@/lib/knowledge/sources/crawl/addresses";
import type { Localized } from "@/lib/language/languages";
import { textsIn } from "@/lib/language/texts";
import { queueDelivery } from "@/lib/notifications/deliveries/queue-delivery";
import { findAdmins } from "@/lib/notifications/preferences";
import { settings } from "@/lib/platform/settings";

/** Tells those who can act on it that a weekly sync failed, or that its changes wait for them. */
export async function emailAdmins(tx: Database, source: SourceRow, news: "failed" | "waiting", detail: Localized) {
  const [agent] = await tx.select().from(agents).where(eq(agents.id, source.agentId));
  if (!agent || !settings().smtpUrl) return;
  const { workspaceId } = agent;
  for (const { userId, email, preferences } of await findAdmins(tx, workspaceId)) {
    const language = preferences.language ?? agent.draft.language;
    const t = textsIn(language).sources.email[news];
    const link = `${settings().url}/agents/${agent.id}/knowledge`;
    await queueDelivery(tx, {
      userId,
      recipient: email,
      workspaceId,
      channel: "email",
      event: "source",
      subject: `${t.subject({ site: siteOf(source.url) })} · ${agent.name}`,
      body: `${detail[language]}\n\n${t.advice}\n${link}\n`,
    });
  }
}
