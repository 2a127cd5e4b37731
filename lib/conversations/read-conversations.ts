import { and, asc, desc, eq, gt, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations, messages } from "@/db/schema/conversations";
import type { Conversation, ConversationSummary, Page } from "@/lib/protocol/conversation";
import { olderThan, type PageQuery, timeCursor, toPage } from "@/lib/server/page";
import { type Customer, ownedBy } from "./customers/access";
import { conversationNotFound } from "./store/lock";
import { messageView, publicColumns } from "./store/messages";

const { id, status, updatedAt, revision, leaseId } = conversations;

export async function listOwnConversations(customer: Customer, page: PageQuery): Promise<Page<ConversationSummary>> {
  const rows = await db()
    .select({ id, status, updatedAt })
    .from(conversations)
    .where(and(ownedBy(customer), olderThan(page, updatedAt, id)))
    .orderBy(desc(updatedAt), desc(id))
    .limit(page.limit + 1);
  return toPage(
    rows,
    page,
    (row) => timeCursor(row.updatedAt, row.id),
    (row) => ({ ...row, updatedAt: row.updatedAt.toISOString() }),
  );
}

/** A conversation with the messages that changed after a revision, each with the revision of its change. */
export async function readSince(which: SQL | undefined, since: number) {
  const [row] = await db().select({ id, status, updatedAt, revision, leaseId }).from(conversations).where(which);
  if (!row) throw conversationNotFound();
  const changed = await db()
    .select({ ...publicColumns, revision: messages.revision })
    .from(messages)
    .where(and(eq(messages.conversationId, row.id), gt(messages.revision, since)))
    .orderBy(asc(messages.position));
  return { ...row, replying: row.leaseId !== null && row.status === "agent", changed };
}

export async function getOwnConversation(customer: Customer, conversationId: string): Promise<Conversation> {
  const { id, status, updatedAt, revision, replying, changed } = await readSince(ownedBy(customer, conversationId), 0);
  return { id, status, updatedAt: updatedAt.toISOString(), revision, replying, messages: changed.map(messageView) };
}
