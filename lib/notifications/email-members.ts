import { eq } from "drizzle-orm";
import { agents } from "@/db/schema/agents";
import type { Locked } from "@/db/schema/conversations";
import { textsIn } from "@/lib/language/texts";
import { settings } from "@/lib/platform/settings";
import { deliver } from "./deliver";
import { headline, pathOf } from "./headline";
import type { Notice, Recipient } from "./tell-members";

/** So that a customer's words cannot pass for ours. */
const quoted = (text: string) => text.replace(/^/gm, "> ");

export async function emailMembers(locked: Locked, recipients: Recipient[], notice: Notice): Promise<void> {
  const { tx, row } = locked;
  if (recipients.length === 0 || !settings().smtpUrl) return;
  const [agent] = await tx.select({ draft: agents.draft }).from(agents).where(eq(agents.id, row.agentId));
  if (!agent) return;
  for (const { userId, email, preferences } of recipients) {
    const language = preferences.language ?? agent.draft.language;
    const t = textsIn(language).emails.member;
    const title = headline(notice, language);
    const paragraphs = [
      `${title}.\n${t.agent}: ${agent.draft.name}`,
      notice.text && quoted(notice.text),
      `${notice.kind === "record" ? t.openRecord : t.open}\n${settings().url}${pathOf({ ...notice, conversationId: row.id })}`,
      `${t.choose}\n${settings().url}/settings/notifications\n`,
    ];
    await deliver(
      locked,
      { to: email, subject: `${title} · ${agent.draft.name}`, text: paragraphs.filter(Boolean).join("\n\n") },
      { event: notice.kind, userId },
    );
  }
}
