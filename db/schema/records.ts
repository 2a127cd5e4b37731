import { sql } from "drizzle-orm";
import { index, pgTable } from "drizzle-orm/pg-core";
import type { Values } from "@/lib/definition/template/render";
import type { RecordField, RecordStatus } from "@/lib/protocol/records";
import { createdAt, json, text } from "../columns";
import { agentId } from "./agents";
import { conversations, searchVector } from "./conversations";

/** What a tool of kind `record` stored for a real customer. The test chat stores none. */
export const records = pgTable(
  "records",
  {
    id: text().primaryKey(),
    workspaceId: text().notNull(),
    /** The agent whose tool it is, which after a transfer is not the conversation's. */
    agentId: agentId(),
    /** The tool's id and label at the time. */
    tool: text().notNull(),
    label: text().notNull(),
    /** What the customer was given to quote. */
    reference: text().notNull(),
    values: json().$type<Values>().notNull(),
    fields: json().$type<RecordField[]>().notNull(),
    status: text().$type<RecordStatus>().notNull().default("new"),
    /** Null once retention has deleted the conversation, which a record outlasts. */
    conversationId: text().references(() => conversations.id, { onDelete: "set null" }),
    /** The conversation's agent and customer, by which an erasure finds the record even then. */
    entryAgentId: text().notNull(),
    customerId: text().notNull(),
    searchText: text().notNull().default(""),
    createdAt: createdAt(),
  },
  (table) => [
    index("records_recent_index").on(table.workspaceId, table.createdAt, table.id),
    index("records_status_index").on(table.workspaceId, table.status, table.createdAt, table.id),
    index("records_tool_index").on(table.agentId, table.tool, table.createdAt, table.id),
    index("records_conversation_index").on(table.conversationId),
    index("records_customer_index").on(table.workspaceId, table.customerId),
    index("records_search_index").using("gin", searchVector(table.searchText)).where(sql`search_text <> ''`),
  ],
);

export type RecordRow = typeof records.$inferSelect;
