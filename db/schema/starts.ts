import { index, integer, pgTable, primaryKey } from "drizzle-orm/pg-core";
import { definition, json, text } from "../columns";
import { userId } from "./accounts";
import { agentId } from "./agents";
import { workspaces } from "./workspaces";

/** The agent that a member last began at /start. */
export const starts = pgTable(
  "starts",
  {
    workspaceId: text()
      .notNull()
      .references(() => workspaces.id, { onDelete: "cascade" }),
    userId: userId(),
    agentId: agentId(),
    step: integer().notNull().default(1),
    choices: json().$type<object>().notNull(),
    /** The latest proposal. Whatever differs from it in the draft is the owner's. */
    proposed: definition().notNull(),
    /** What the model wrote, and from which site. A failure has no `words`, and is not tried again. */
    wording: json().$type<{ basis: string; words?: object }>(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.userId] }), index().on(table.agentId)],
);
