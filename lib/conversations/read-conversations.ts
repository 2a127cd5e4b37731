import { and, asc, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { conversations, messages } from "@/db/schema/conversations";
import { olderThan, type PageQuery, timeCursor, toPage } from "@/lib/platform/page";
import type { Conversation, ConversationSummary, Page } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import { forCustomer } from "./attachments/for-customer";
import { availabilityFor } from "./availability";
import { type Customer, ownedBy } from "./customers/access";
import { satisfactionShown } from "./satisfaction";
import { conversationNotFound } from "./store/lock";
import { isAwaited, messageView, publicColumns } from "./store/messages";

const { id, status, updatedAt, revision, leaseId, contactEmail, presentUntil } = conversations;
const first = alias(messages, "first");

/** Heavy, and needed only for the opening hours of another agent that has handed off. */
const state =
  sql`case when ${status} <> 'agent' and ${conversations.currentAgent} is not null then ${conversations.state} end`.mapWith(
    conversations.state,
  );

const PREVIEW_LENGTH = 100;

const unread = () =>
  db().$count(
    messages,
    and(eq(messages.conversationId, id), isAwaited, gt(messages.position, conversations.seenPosition)),
  );

export async function listOwnConversations(customer: Customer, page: PageQuery): Promise<Page<ConversationSummary>> {
  const rows = await db()
    .select({ id, status, updatedAt, unread: unread(), opening: first.parts })
    .from(conversations)
    .leftJoin(first, and(eq(first.conversationId, id), eq(first.id, conversations.firstMessageId)))
    .where(and(ownedBy(customer), olderThan(page, updatedAt, id)))
    .orderBy(desc(updatedAt), desc(id))
    .limit(page.limit + 1);
  return toPage(
    rows,
    page,
    (row) => timeCursor(row.updatedAt, row.id),
    ({ opening, ...row }) => ({
      ...row,
      updatedAt: row.updatedAt.toISOString(),
      preview: textOf(opening ?? [])
        .slice(0, PREVIEW_LENGTH)
        .toWellFormed(),
    }),
  );
}

/** A conversation with the messages that changed after a revision, each with the revision of its change. */
export async function readSince(which: SQL | undefined, since: number) {
  const { satisfaction, satisfactionQuestion } = conversations;
  const [row] = await db()
    .select({
      id,
      status,
      updatedAt,
      revision,
      leaseId,
      contactEmail,
      presentUntil,
      state,
      satisfaction,
      satisfactionQuestion,
    })
    .from(conversations)
    .where(which);
  if (!row) throw conversationNotFound();
  const changed = await db()
    .select({ ...publicColumns, revision: messages.revision })
    .from(messages)
    .where(and(eq(messages.conversationId, row.id), gt(messages.revision, since)))
    .orderBy(asc(messages.position));
  return {
    ...row,
    satisfaction: satisfactionShown(row),
    replying: row.leaseId !== null && row.status === "agent",
    changed,
  };
}

export async function getOwnConversation(customer: Customer, conversationId: string): Promise<Conversation> {
  const row = await readSince(ownedBy(customer, conversationId), 0);
  return {
    id: row.id,
    status: row.status,
    updatedAt: row.updatedAt.toISOString(),
    revision: row.revision,
    replying: row.replying,
    satisfaction: row.satisfaction,
    ...availabilityFor(customer, row),
    messages: row.changed.map(messageView).map(forCustomer),
  };
}
