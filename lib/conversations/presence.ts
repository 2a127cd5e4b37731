import { and, lt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { enforceRateLimits } from "@/lib/platform/rate-limit";
import { type Customer, ownedBy } from "./customers/access";
import { signalTyping } from "./live/typing";
import { conversationNotFound } from "./store/lock";

const { id, workspaceId, status, test, seenPosition, revision } = conversations;

async function find(customer: Customer, conversationId: string) {
  await enforceRateLimits([{ key: `presence:${customer.agentId}:${customer.customerId}`, perMinute: 120 }]);
  const [row] = await db()
    .select({ id, workspaceId, status, test })
    .from(conversations)
    .where(ownedBy(customer, conversationId));
  if (!row) throw conversationNotFound();
  return row;
}

/** Tells the team only that the customer is typing. The text itself never leaves the browser. */
export async function customerIsTyping(customer: Customer, conversationId: string): Promise<void> {
  const row = await find(customer, conversationId);
  if (!row.test && (row.status === "waiting" || row.status === "human")) await signalTyping(row, "customer");
}

/** Replies up to `position` are no longer unread, and are not emailed. One that is yet to be written cannot be seen. */
export async function markSeen(customer: Customer, conversationId: string, position: number): Promise<void> {
  await find(customer, conversationId);
  await db()
    .update(conversations)
    .set({ seenPosition: sql`least(${position}::integer, ${revision})` })
    .where(and(ownedBy(customer, conversationId), lt(seenPosition, position)));
}
