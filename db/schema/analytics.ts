import { date, doublePrecision, index, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { json, text, time } from "../columns";
import { agentId } from "./agents";
import { workspaces } from "./workspaces";

/** What was counted for a day or an hour. Any row may be deleted: it is counted again when it is next needed. */
export const summaries = pgTable(
  "summaries",
  {
    workspaceId: text().notNull(),
    agentId: agentId(),
    /** What was counted, with the version of its shape. */
    topic: text().notNull(),
    startsAt: time().notNull(),
    endsAt: time().notNull(),
    counts: json().$type<object>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.agentId, table.topic, table.startsAt, table.endsAt] }),
    index("summaries_workspace_index").on(table.workspaceId),
  ],
);

/** The moments at which a conversation that has since changed was counted. Their summaries are out of date. */
export const changedMoments = pgTable(
  "changed_moments",
  { workspaceId: text().notNull(), moments: time().array().notNull() },
  (table) => [index("changed_moments_workspace_index").on(table.workspaceId)],
);

/** Per million tokens. They are not in `providers`, since a workspace that uses the operator's has no row there. */
export const modelPrices = pgTable("model_prices", {
  workspaceId: text()
    .primaryKey()
    .references(() => workspaces.id, { onDelete: "cascade" }),
  currency: text().notNull(),
  input: doublePrecision().notNull(),
  cachedInput: doublePrecision(),
  output: doublePrecision().notNull(),
});

/** The last Monday whose emails were queued. */
export const weeklyEmails = pgTable("weekly_emails", { agentId: agentId().primaryKey(), monday: date().notNull() });
