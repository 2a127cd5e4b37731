import { and, asc, eq, gt, lte } from "drizzle-orm";
import { db } from "@/db/client";
import { type ConversationRow, conversations, messages } from "@/db/schema/conversations";
import { signCustomerToken } from "@/lib/conversations/customers/token";
import { loadServingAgent } from "@/lib/conversations/serving-agent";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { isAwaited } from "@/lib/conversations/store/messages";
import { deliver } from "@/lib/notifications/deliver";
import { log } from "@/lib/platform/log";
import { settings } from "@/lib/platform/settings";
import { replyEmail } from "./reply-email";

/** Time for the customer to see a reply in the widget, and for the teammate to add to it. */
const WAIT_MS = 2 * 60_000;

/** Schedules the email on the conversation's row, so that it commits with the reply and survives a crash. */
export function oweEmail(row: ConversationRow): void {
  if (row.contactEmail) row.emailDueAt ??= new Date(Date.now() + WAIT_MS);
}

async function emailReplies({ id, agentId, test }: Pick<ConversationRow, "id" | "agentId" | "test">) {
  const { definition } = await loadServingAgent(agentId, test);
  await withConversation(byId(id), async (locked) => {
    const { tx, row } = locked;
    const { customerId, contactEmail: email, emailDueAt } = row;
    row.emailDueAt = null;
    // Another instance may have got here first.
    if (!email || !emailDueAt) return;
    const told = Math.max(row.seenPosition, row.emailedPosition);
    const unseen = await tx
      .select({ position: messages.position, role: messages.role, parts: messages.parts, sender: messages.sender })
      .from(messages)
      .where(and(eq(messages.conversationId, id), isAwaited, gt(messages.position, told)))
      .orderBy(asc(messages.position));
    const last = unseen.at(-1);
    if (!last) return;
    row.emailedPosition = last.position;
    const token = await signCustomerToken({ agentId, customerId, test, link: { conversationId: id, email } });
    // The token goes in the URL's fragment, which browsers never send, so it reaches no server's log.
    await deliver(locked, { to: email, ...replyEmail(definition, unseen, `${settings().url}/chat#${token}`) });
  });
}

/** One email for all the replies that a customer has not seen. */
export async function emailDueReplies(now = new Date()): Promise<void> {
  const { id, agentId, test, emailDueAt } = conversations;
  const due = await db().select({ id, agentId, test }).from(conversations).where(lte(emailDueAt, now));
  for (const row of due) {
    await emailReplies(row).catch((err) => log().error({ err, conversationId: row.id }, "emailing replies failed"));
  }
}
