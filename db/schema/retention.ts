import { integer, pgTable } from "drizzle-orm/pg-core";
import { text } from "../columns";
import { workspaces } from "./workspaces";

/** A workspace with no row keeps its conversations for ever. */
export const retentionPeriods = pgTable("retention_periods", {
  workspaceId: text()
    .primaryKey()
    .references(() => workspaces.id, { onDelete: "cascade" }),
  days: integer().notNull(),
});
