import { integer, pgTable } from "drizzle-orm/pg-core";
import { encrypted, text, time } from "../columns";

/** One row, with the fingerprint of the secret that this database is encrypted with. */
export const lastSecret = pgTable("last_secret", {
  id: integer().primaryKey().default(1),
  fingerprint: text().notNull(),
});

/** Keys of earlier secrets, kept to verify what they signed. */
export const retiredKeys = pgTable("retired_keys", {
  key: encrypted().primaryKey(),
  purpose: text().notNull(),
  expiresAt: time().notNull(),
});
