import { desc, eq } from "drizzle-orm";
import { messages } from "@/db/schema/conversations";
import type { Locked } from "../store/lock";
import { enqueue, MAX_QUEUED, type Ticket } from "./queue";

/**
 * For a conversation that returns to the agent: queues what the customer wrote after the last reply. What came after
 * `seenPosition` is queued too, since a teammate's reply may follow a message that they never saw.
 */
export async function queueUnanswered(locked: Locked, seenPosition = Infinity): Promise<Ticket | undefined> {
  const latest = await locked.tx
    .select({ id: messages.id, role: messages.role, position: messages.position })
    .from(messages)
    .where(eq(messages.conversationId, locked.row.id))
    .orderBy(desc(messages.position))
    .limit(MAX_QUEUED);
  const lastFrom = (from: string) => latest.find(({ role }) => role === from)?.position ?? 0;
  const answered = Math.max(lastFrom("assistant"), Math.min(lastFrom("team"), seenPosition));
  const unanswered = latest
    .filter(({ role, position }) => role === "user" && position > answered)
    .map(({ id }) => ({ type: "message" as const, messageId: id, waited: true }));
  return unanswered.length > 0 ? enqueue(locked, ...unanswered.reverse()) : undefined;
}
