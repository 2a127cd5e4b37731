import { sql } from "drizzle-orm";
import { boolean, index, pgTable, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, text } from "../columns";
import { agentId } from "./agents";
import { searchVector } from "./conversations";

export const identityKinds = ["visitor", "user", "whatsapp", "email"] as const;

/**
 * Who a `customerId` is to one agent. A contact is the identities that share a `contactId`. What the team writes about
 * it stays on one of them, so that separating undoes a merge whole. Only the team's side reads this table: what a
 * customer may read, and `user.*`, never depend on it.
 */
export const identities = pgTable(
  "identities",
  {
    id: text().primaryKey(),
    workspaceId: text().notNull(),
    contactId: text().notNull(),
    agentId: agentId(),
    customerId: text().notNull(),
    kind: text().$type<(typeof identityKinds)[number]>().notNull(),
    name: text(),
    /** In E.164, unless it came without a country. */
    phone: text(),
    phoneProven: boolean().notNull().default(false),
    /** In lower case. */
    email: text(),
    emailProven: boolean().notNull().default(false),
    /** An id that a channel vouches for, such as WhatsApp's business-scoped one. */
    account: text(),
    /** What a teammate typed. It is shown first, and proves nothing. */
    teamName: text(),
    teamPhone: text(),
    teamEmail: text(),
    /** A teammate separated it, so a shared phone or email no longer joins it to anyone. */
    apart: boolean().notNull().default(false),
    searchText: text().notNull().default(""),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("identities_customer_index").on(table.agentId, table.customerId),
    index("identities_contact_index").on(table.workspaceId, table.contactId),
    index("identities_phone_index").on(table.phone).where(sql`phone is not null`),
    index("identities_email_index").on(table.email).where(sql`email is not null`),
    index("identities_account_index").on(table.account).where(sql`account is not null`),
    index("identities_search_index").using("gin", searchVector(table.searchText)).where(sql`search_text <> ''`),
  ],
);

export const contactNotes = pgTable(
  "contact_notes",
  {
    id: text().primaryKey(),
    identityId: text()
      .notNull()
      .references(() => identities.id, { onDelete: "cascade" }),
    text: text().notNull(),
    author: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index("contact_notes_identity_index").on(table.identityId)],
);

export type IdentityRow = typeof identities.$inferSelect;
