import { and, desc, eq, exists, like, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { conversations, messages } from "@/db/schema/conversations";
import { wordsOf } from "@/lib/definition/words";
import { conversationStatuses } from "@/lib/protocol/conversation";
import { olderThan, pageQuerySchema, timeCursor, toPage } from "@/lib/server/page";
import type { Actor } from "@/lib/workspaces/actor";
import { inWorkspace } from "./in-workspace";
import { summaryColumns, summaryView } from "./views";

export const conversationsQuerySchema = pageQuerySchema.extend({
  status: z.enum(conversationStatuses).optional(),
  agentId: z.string().max(64).optional(),
  q: z.string().max(200).optional(),
});

/** One message must hold every word. A search with no word in it finds nothing. */
function mentions(search: string) {
  const words = wordsOf(search).map((word) => like(messages.searchText, `%${word}%`));
  const matching = and(eq(messages.conversationId, conversations.id), words.length > 0 ? and(...words) : sql`false`);
  return exists(db().select({ id: messages.id }).from(messages).where(matching));
}

export async function listConversations(actor: Actor, query: z.infer<typeof conversationsQuerySchema>) {
  const { status, agentId, q } = query;
  const rows = await db()
    .select(summaryColumns)
    .from(conversations)
    .where(
      and(
        inWorkspace(actor),
        status && eq(conversations.status, status),
        agentId ? eq(conversations.agentId, agentId) : undefined,
        q ? mentions(q) : undefined,
        olderThan(query, conversations.updatedAt, conversations.id),
      ),
    )
    .orderBy(desc(conversations.updatedAt), desc(conversations.id))
    .limit(query.limit + 1);
  return toPage(rows, query, (row) => timeCursor(row.updatedAt, row.id), summaryView);
}
