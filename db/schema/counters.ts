import { bigint, pgTable } from "drizzle-orm/pg-core";
import { text, time } from "../columns";

/** Rate limits and token budgets, kept here so that they hold across instances. */
export const counters = pgTable("counters", {
  key: text().primaryKey(),
  count: bigint({ mode: "number" }).notNull(),
  expiresAt: time().notNull(),
});
