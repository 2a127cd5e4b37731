import { type AnyColumn, sql } from "drizzle-orm";
import { boolean, index, integer, pgTable, primaryKey, uniqueIndex } from "drizzle-orm/pg-core";
import type { Values } from "@/lib/definition/template/render";
import type { HandoffCause, Speaker } from "@/lib/engine/trace";
import type { DecisionInput } from "@/lib/engine/turn";
import type { Medium } from "@/lib/protocol/channels";
import type { ConversationStatus, Message, Rating } from "@/lib/protocol/conversation";
import type { ModelStep } from "@/lib/protocol/history";
import type { ActionPart, CardStatus, CardValue, MessagePart } from "@/lib/protocol/parts";
import { createdAt, json, text, time } from "../columns";
import type { Database } from "../connection";
import { agentId } from "./agents";
import { channels } from "./channels";

/**
 * An `early` message was sent before the card or question that is now open appeared. One that `waited` was left
 * unanswered when the team gave the conversation back. One that `starts` a procedure has a turn to itself.
 */
export type QueuedInput =
  | { type: "message"; messageId: string; early?: boolean; waited?: boolean; starts?: boolean }
  | { type: "answer"; messageId: string; card: ActionPart }
  | ({ messageId: string } & Omit<DecisionInput, "silent">);

/** Where a channel's customer is reached. */
export type Correspondent = {
  kind: string;
  medium: Medium;
  address: string;
  /** The business's own number or mailbox, which they wrote to. */
  ownAddress?: string;
  /** What they call themselves, which proves nothing. */
  name?: string;
  wroteAt?: string;
};

/** Built without PostgreSQL's parser and stems, which differ between its versions and locales. */
export const searchVector = (searchText: AnyColumn) => sql`array_to_tsvector(string_to_array(${searchText}, ' '))`;

export const conversations = pgTable(
  "conversations",
  {
    id: text().primaryKey(),
    workspaceId: text().notNull(),
    /** The entry agent: the one whose widget the customer wrote in. */
    agentId: agentId(),
    /** The agent that it has been transferred to, which may since have been deleted. Null while the entry agent has it. */
    currentAgent: json().$type<Speaker>(),
    /** `visitor_…`, `user:` and the subject of a signed identity, or a channel's kind and its id for the sender. */
    customerId: text().notNull(),
    /** Lets a client resend a first message whose answer it never saw. */
    firstMessageId: text().notNull(),
    /** Null for the widget. It outlasts the channel, whose id does not. */
    channel: json().$type<Correspondent>(),
    channelId: text().references(() => channels.id, { onDelete: "set null" }),
    /** Tells one sender's conversations apart, on a channel that has threads. */
    channelThread: text(),
    /** What the channel's kind remembers. Only that kind reads it. */
    channelState: json().$type<object>(),
    /** Runs on the draft, and stays out of the inbox and the figures. */
    test: boolean().notNull(),
    status: text().$type<ConversationStatus>().notNull().default("agent"),
    assigneeId: text(),
    /** The team that it was last handed or moved to. No key, since a handoff must not wait on a team's deletion. */
    teamId: text(),
    /** Other teams that see it for now, because it waits for their approval. */
    askedTeamIds: text().array().notNull().default([]),
    handoffCause: text().$type<HandoffCause>(),
    handoffReason: text(),
    waitingSince: time(),
    /** When the team's first reply is due. Null once it is sent, and when there is no target. */
    replyDueAt: time(),
    /** That time has passed, and the team was told. */
    overdue: boolean().notNull().default(false),
    snoozedUntil: time(),
    user: json().$type<Values>(),
    /** The last input came through an emailed link. That is no sign-in, so the agent does not act as `user`. */
    byLink: boolean().notNull().default(false),
    pageVariables: json().$type<Values>().notNull().default({}),
    /** The page that the customer last wrote from, without its query or fragment. */
    pageUrl: text(),
    /** Where the customer asked to be sent the team's replies. Not verified. */
    contactEmail: text(),
    /** The last message that the customer saw in the widget, and the last that was emailed to them. */
    seenPosition: integer().notNull().default(0),
    emailedPosition: integer().notNull().default(0),
    /** When to email whichever of the awaited replies are still unseen. */
    emailDueAt: time(),
    /** Why the last of those emails has not arrived. */
    emailProblem: text().$type<"delayed" | "bounced">(),
    /** Until when the customer counts as having the chat open. Kept only while the team has the conversation. */
    presentUntil: time(),
    /** The customer's answer to whether the conversation helped. */
    satisfaction: text().$type<Rating>(),
    /** Null until they are asked. It closes when they write on, and is never asked again. */
    satisfactionQuestion: text().$type<"open" | "closed">(),
    /** When to ask, if nothing else happens first. */
    satisfactionDueAt: time(),
    /** The words of the customer's name, email address and id. */
    searchText: text().notNull().default(""),
    /** The engine's state. Read it with `readState`. */
    state: json().$type<unknown>().notNull(),
    pendingCardId: text(),

    queue: json().$type<QueuedInput[]>().notNull().default([]),
    /** The process that holds this lease is the only one that answers the queued inputs. */
    leaseId: text(),
    leaseUntil: time(),
    /** Rises with each lease and each change of status. A turn may write only in the epoch it began in. */
    epoch: integer().notNull().default(0),
    /** The message that the running turn writes. Its row appears with its first save. */
    reply: json().$type<{ id: string; position: number }>(),
    /** Rises with each change that a customer can see. */
    revision: integer().notNull().default(0),

    createdAt: createdAt(),
    /** When a message last changed. */
    updatedAt: createdAt(),
  },
  (table) => [
    uniqueIndex("conversations_customer_index").on(table.agentId, table.customerId, table.firstMessageId),
    index("conversations_recent_index").on(table.workspaceId, table.updatedAt, table.id),
    index("conversations_email_index").on(table.emailDueAt).where(sql`email_due_at is not null`),
    index("conversations_satisfaction_index").on(table.satisfactionDueAt).where(sql`satisfaction_due_at is not null`),
    index("conversations_channel_index").on(table.channelId, table.customerId).where(sql`channel_id is not null`),
    index("conversations_started_index").on(table.agentId, table.createdAt),
    index("conversations_status_index").on(table.workspaceId, table.status, table.updatedAt, table.id),
    index("conversations_waiting_index")
      .on(table.workspaceId, table.waitingSince, table.id)
      .where(sql`status = 'waiting'`),
    index("conversations_assignee_index")
      .on(table.assigneeId, table.updatedAt, table.id)
      .where(sql`assignee_id is not null and status <> 'resolved'`),
    index("conversations_team_index").on(table.teamId, table.updatedAt, table.id).where(sql`team_id is not null`),
    index("conversations_asked_index").on(table.workspaceId).where(sql`asked_team_ids <> '{}'`),
    index("conversations_due_index").on(table.replyDueAt).where(sql`reply_due_at is not null and not overdue`),
    index("conversations_overdue_index").on(table.workspaceId, table.updatedAt, table.id).where(sql`overdue`),
    index("conversations_snoozed_index").on(table.snoozedUntil).where(sql`snoozed_until is not null`),
    index("conversations_search_index").using("gin", searchVector(table.searchText)).where(sql`search_text <> ''`),
    index("conversations_visitor_index").on(sql`right(customer_id, 4) text_pattern_ops`),
    index("conversations_created_index").on(table.workspaceId, table.createdAt, table.id),
    index("conversations_test_index").on(table.updatedAt).where(sql`test`),
    index("conversations_lease_index").on(table.leaseUntil).where(sql`lease_id is not null`),
  ],
);

export const conversationId = () =>
  text()
    .notNull()
    .references(() => conversations.id, { onDelete: "cascade" });

export const messages = pgTable(
  "messages",
  {
    conversationId: conversationId(),
    id: text().notNull(),
    position: integer().notNull(),
    /** The conversation's revision when this last changed. */
    revision: integer().notNull(),
    role: text().$type<Message["role"]>().notNull(),
    /** What the customer sees. */
    parts: json().$type<MessagePart[]>().notNull(),
    /** What the model sees of a reply. Never sent to a customer. */
    steps: json().$type<ModelStep[]>().notNull().default([]),
    /** The agents that held a reply, in order. Null when the entry agent alone did. */
    speakers: json().$type<Speaker[]>(),
    /** The text in lower case and without accents. */
    searchText: text().notNull(),
    author: text(),
    /** What the customer is told of the author: a teammate's first name. */
    sender: text(),
    /** False for a reply that has not reached its end, and for a handoff's notice that no turn wrote. */
    isAnswer: boolean().notNull().default(true),
    /** The agent's reply to what had waited for the team. The customer may have left, so it can be unread. */
    late: boolean().notNull().default(false),
    rating: text().$type<Rating>(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.id] }),
    index("messages_position_index").on(table.conversationId, table.position),
    index("messages_rating_index").on(table.rating, table.conversationId).where(sql`rating is not null`),
    index("messages_search_index").using("gin", searchVector(table.searchText)),
  ],
);

/** The record of each card and of what was decided. */
export const cards = pgTable(
  "cards",
  {
    id: text().primaryKey(),
    conversationId: conversationId(),
    messageId: text().notNull(),
    status: text().$type<CardStatus>().notNull().default("pending"),
    shown: json().$type<ActionPart>().notNull(),
    answer: json().$type<{ value?: CardValue }>(),
    /** The agent that showed it, unless that was the entry agent. */
    agentId: text(),
    /** That agent's version. Null for the draft. */
    version: integer(),
    createdAt: createdAt(),
    decidedAt: time(),
  },
  (table) => [
    index("cards_conversation_index").on(table.conversationId),
    index("cards_decided_index").on(table.decidedAt, table.id),
    index("cards_pending_index").on(table.createdAt).where(sql`status = 'pending'`),
  ],
);

export const notes = pgTable(
  "notes",
  {
    id: text().primaryKey(),
    conversationId: conversationId(),
    text: text().notNull(),
    searchText: text().notNull().default(""),
    /** Null for a note that a handoff wrote. */
    author: text(),
    createdAt: createdAt(),
  },
  (table) => [
    index("notes_conversation_index").on(table.conversationId),
    index("notes_search_index").using("gin", searchVector(table.searchText)),
  ],
);

export type ConversationRow = typeof conversations.$inferSelect;

/** A conversation whose row is locked. Assign to `row`'s fields, and `withConversation` saves what changed. */
export type Locked = { tx: Database; row: ConversationRow };
