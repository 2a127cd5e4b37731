import { sql } from "drizzle-orm";
import { boolean, index, pgTable, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, text } from "../columns";

export const demoBookings = pgTable(
  "demo_bookings",
  {
    code: text().primaryKey(),
    /** On the clinic's clock, as `2030-01-31T09:00`. */
    slot: text().notNull(),
    service: text().$type<"general" | "dental" | "physiotherapy">().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    status: text().$type<"booked" | "cancelled">().notNull().default("booked"),
    idempotencyKey: text().unique(),
    createdAt: createdAt(),
  },
  (table) => [uniqueIndex().on(table.slot).where(sql`${table.status} = 'booked'`), index().on(table.createdAt)],
);

/** Outlives its agent, so that one that an admin deleted does not come back. */
export const demoSeeds = pgTable("demo_seeds", {
  agentId: text().primaryKey(),
  /** The server's address as the agent's tools name it. */
  origin: text().notNull(),
  done: boolean().notNull().default(false),
});
