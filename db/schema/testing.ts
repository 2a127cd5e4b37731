import { sql } from "drizzle-orm";
import { index, integer, pgTable } from "drizzle-orm/pg-core";
import type { CaseContent } from "@/lib/definition/test-case";
import type { Report, ResultStatus, RunKind } from "@/lib/engine/report";
import type { StoredText } from "@/lib/language/texts";
import { createdAt, definition, json, text } from "../columns";
import { agentId } from "./agents";
import { conversations } from "./conversations";

export const testCases = pgTable(
  "test_cases",
  {
    id: text().primaryKey(),
    agentId: agentId(),
    position: integer().generatedAlwaysAsIdentity(),
    content: json().$type<CaseContent>().notNull(),
    /** A hash of the parts of the case that decide its result. */
    digest: text().notNull(),
    revision: integer().notNull().default(1),
    /** Whose conversation it was made from. It outlasts the conversation, but not that customer's erasure. */
    customerId: text(),
  },
  (table) => [index().on(table.agentId, table.position)],
);

export const testRuns = pgTable(
  "test_runs",
  {
    id: text().primaryKey(),
    agentId: agentId(),
    position: integer().generatedAlwaysAsIdentity(),
    kind: text().$type<RunKind>().notNull(),
    /** The draft as it was at the start, kept only while there is something left to play. */
    definition: definition(),
    draftDigest: text().notNull(),
    repeats: integer().notNull(),
    startedBy: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.agentId, table.position)],
);

/** One play of a case, or the replay of one conversation. It is deleted along with that case or conversation. */
export const testResults = pgTable(
  "test_results",
  {
    id: text().primaryKey(),
    runId: text()
      .notNull()
      .references(() => testRuns.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    caseId: text().references(() => testCases.id, { onDelete: "cascade" }),
    caseDigest: text(),
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    name: text().notNull(),
    status: text().$type<ResultStatus>().notNull().default("pending"),
    /** Why it did not pass, or what differs, so that lists need not load reports. */
    reasons: json().$type<StoredText[]>().notNull().default([]),
    report: json().$type<Report>(),
    inputTokens: integer().notNull().default(0),
    outputTokens: integer().notNull().default(0),
  },
  (table) => [
    index().on(table.runId, table.position),
    index().on(table.caseId),
    index().on(table.conversationId).where(sql`conversation_id is not null`),
  ],
);
