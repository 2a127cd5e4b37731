import { boolean, index, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { createdAt, definition, encrypted, json, text } from "../columns";
import { workspaces } from "./workspaces";

export const agents = pgTable(
  "agents",
  {
    id: text().primaryKey(),
    workspaceId: text()
      .notNull()
      .references(() => workspaces.id, { onDelete: "cascade" }),
    /** The draft's name, so that lists need not load drafts. */
    name: text().notNull(),
    draft: definition().notNull(),
    revision: integer().notNull().default(1),
    /** The revision at which each item or setting last changed, for detecting conflicts one by one. */
    changedAt: json().$type<Record<string, number>>().notNull().default({}),
    publishedVersion: integer(),
    /** Whether the draft differs from the published version, kept so that lists need load neither. */
    hasUnpublishedChanges: boolean().notNull().default(true),
    identitySecret: encrypted().notNull(),
    createdAt: createdAt(),
    updatedAt: createdAt(),
  },
  (table) => [index().on(table.workspaceId)],
);

/** The column of a row that is deleted with its agent. */
export const agentId = () =>
  text()
    .notNull()
    .references(() => agents.id, { onDelete: "cascade" });

export const versions = pgTable(
  "versions",
  {
    agentId: agentId(),
    number: integer().notNull(),
    definition: definition().notNull(),
    publishedBy: text().notNull(),
    note: text().notNull().default(""),
    override: json().$type<Override>(),
    createdAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.agentId, table.number] })],
);

/** The critical cases that a version was published without, as they were then. */
export type Override = { reason: string; cases: { id: string; name: string; status: "failed" | "untested" }[] };
