import { type AnyColumn, and, count, eq, gt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { messages } from "@/db/schema/conversations";
import { visits } from "@/db/schema/inbox";
import type { Actor } from "@/lib/workspaces/actor";

/** How many of the customer's messages this member has not seen. An API key has nothing unread. */
export function unreadIn(conversationId: AnyColumn, { userId }: Actor) {
  if (!userId) return sql`0`.mapWith(Number);
  const read = db()
    .select({ position: visits.readPosition })
    .from(visits)
    .where(and(eq(visits.conversationId, conversationId), eq(visits.userId, userId)));
  const unread = and(eq(messages.role, "user"), gt(messages.position, sql`coalesce(${read}, 0)`));
  const counted = db().select({ count: count() }).from(messages);
  return sql`${counted.where(and(eq(messages.conversationId, conversationId), unread))}`.mapWith(Number);
}
