import { index, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import type { HandoffCause, LimitAction, TraceEvent } from "@/lib/engine/trace";
import { createdAt, json, text } from "../columns";
import { conversationId } from "./conversations";

/** One agent's part of a reply. The cached tokens are among the input ones. */
const tokens = () => ({
  inputTokens: integer().notNull().default(0),
  cachedTokens: integer().notNull().default(0),
  outputTokens: integer().notNull().default(0),
});

export const traces = pgTable(
  "traces",
  {
    messageId: text().primaryKey(),
    conversationId: conversationId(),
    /** The agent that ended the reply, which after a transfer is not the conversation's. */
    agentId: text().notNull(),
    /** That agent's version. Null for the draft. */
    version: integer(),
    /** What the reply answers, masked like the events. */
    customerMessage: text().notNull().default(""),
    ms: integer().notNull(),
    ...tokens(),
    events: json().$type<TraceEvent[]>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index("traces_recent_index").on(table.agentId, table.createdAt, table.messageId),
    index("traces_conversation_index").on(table.conversationId),
  ],
);

// The tables below summarise real conversations only, so that no filter or figure has to read a trace's events.

/** Why a reply is marked as a `gap`: nothing matched, it said that it did not know, it handed off, or it made up a price. */
export const gapCauses = ["unmatched", "unknown", "handoff", "price"] as const;
export type GapCause = (typeof gapCauses)[number];

/**
 * Something that happened in a reply, once however often it did. `involved` puts a reply in the log of an agent that did
 * not end it: the entry agent, and any that passed it on.
 */
export const traceMarks = pgTable(
  "trace_marks",
  {
    messageId: text()
      .notNull()
      .references(() => traces.messageId, { onDelete: "cascade" }),
    /** The agent that had the conversation at that moment: for a transfer, the one that it left. */
    agentId: text().notNull(),
    kind: text()
      .$type<"limit" | "procedure" | "error" | "unreviewed" | "handoff" | "transfer" | "involved" | "gap">()
      .notNull(),
    /** Which limit, procedure, source of error or `GapCause`; for a transfer, the id of the agent that it went to. */
    key: text().notNull(),
    name: text(),
    outcome: text().$type<LimitAction>(),
    /** Of an `involved` agent. The trace has those of the agent that ended the reply. */
    ...tokens(),
    createdAt: createdAt(),
  },
  (table) => [
    index("trace_marks_message_index").on(table.messageId),
    index("trace_marks_key_index").on(table.agentId, table.kind, table.key, table.createdAt),
  ],
);

/** What an admin did about an unanswered question. It is apart from the mark, which each card's answer writes again. */
export const settledQuestions = pgTable("settled_questions", {
  messageId: text()
    .primaryKey()
    .references(() => traces.messageId, { onDelete: "cascade" }),
  outcome: text().$type<"answered" | "dismissed">().notNull(),
});

export const procedureRuns = pgTable(
  "procedure_runs",
  {
    conversationId: conversationId(),
    position: integer().notNull(),
    agentId: text().notNull(),
    /** The version whose steps it runs. */
    version: integer().notNull(),
    procedureId: text().notNull(),
    name: text().notNull(),
    /** The last step reached. Null for a free procedure. */
    path: text(),
    /** Null while nothing has ended it. */
    outcome: text().$type<"done" | "failed" | "cancelled" | "expired" | "handoff">(),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.position] }),
    index("procedure_runs_recent_index").on(table.agentId, table.createdAt),
  ],
);

/** Every handoff. A conversation's own row knows only its last. */
export const handoffs = pgTable(
  "handoffs",
  {
    id: text().primaryKey(),
    conversationId: conversationId(),
    agentId: text().notNull(),
    cause: text().$type<HandoffCause>().notNull(),
    reason: text().notNull(),
    /** The team that got it, which may since have been deleted. */
    teamId: text(),
    createdAt: createdAt(),
  },
  (table) => [
    index("handoffs_recent_index").on(table.agentId, table.createdAt),
    index("handoffs_conversation_index").on(table.conversationId),
  ],
);
