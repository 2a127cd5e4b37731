import { sql } from "drizzle-orm";
import { boolean, customType, index, integer, pgTable } from "drizzle-orm/pg-core";
import { createdAt, text } from "../columns";
import { agentId } from "./agents";
import { conversations } from "./conversations";
import { records } from "./records";

/** Written and read through base64: the embedded database's driver converts bytes one at a time. */
const bytes = customType<{ data: never }>({ dataType: () => "bytea" });

export const attachments = pgTable(
  "attachments",
  {
    id: text().primaryKey(),
    agentId: agentId(),
    /** Null until a customer's upload is sent, since it may be what starts the conversation. */
    conversationId: text().references(() => conversations.id, { onDelete: "cascade" }),
    /** Set on a record's copy of a file, which has no conversation so that it outlasts it. */
    recordId: text().references(() => records.id, { onDelete: "cascade" }),
    /** Who uploaded it. Null for the team. */
    customerId: text(),
    sent: boolean().notNull().default(false),
    name: text().notNull(),
    mediaType: text().notNull(),
    size: integer().notNull(),
    content: bytes().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index("attachments_conversation_index").on(table.conversationId),
    index("attachments_record_index").on(table.recordId).where(sql`record_id is not null`),
    index("attachments_customer_index").on(table.agentId, table.customerId),
    index("attachments_unsent_index").on(table.createdAt).where(sql`not sent`),
  ],
);

/** What to select in order to send a file. */
export const fileColumns = {
  name: attachments.name,
  mediaType: attachments.mediaType,
  base64: sql<string>`encode(${attachments.content}, 'base64')`,
};
