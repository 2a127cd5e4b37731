import { integer, pgTable } from "drizzle-orm/pg-core";
import { text } from "../columns";

/** One row, which tells the secret that a server last ran with on this database from any other. */
export const lastSecret = pgTable("last_secret", {
  id: integer().primaryKey().default(1),
  fingerprint: text().notNull(),
});
