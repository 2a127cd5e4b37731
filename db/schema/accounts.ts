import { sql } from "drizzle-orm";
import { boolean, index, pgTable, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, text, time } from "../columns";

// better-auth dictates these tables' columns, including the ones that Cauce leaves empty.

const timestamps = () => ({ createdAt: createdAt(), updatedAt: createdAt() });

export const users = pgTable(
  "users",
  {
    id: text().primaryKey(),
    name: text().notNull(),
    email: text().notNull().unique(),
    emailVerified: boolean().notNull().default(false),
    image: text(),
    operator: boolean().notNull().default(false),
    ...timestamps(),
  },
  // At most one operator can exist, so the first owner's link works once even if several people use it at once.
  (table) => [uniqueIndex("users_one_operator").on(table.operator).where(sql`operator`)],
);

export const userId = () =>
  text()
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const sessions = pgTable(
  "sessions",
  {
    id: text().primaryKey(),
    userId: userId(),
    token: text().notNull().unique(),
    activeOrganizationId: text("active_workspace_id"),
    ipAddress: text(),
    userAgent: text(),
    expiresAt: time().notNull(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
);

/** A way to sign in. The only one is a password. */
export const credentials = pgTable(
  "credentials",
  {
    id: text().primaryKey(),
    userId: userId(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: time(),
    refreshTokenExpiresAt: time(),
    scope: text(),
    ...timestamps(),
  },
  (table) => [index().on(table.userId)],
);

/** Password reset links. */
export const verifications = pgTable(
  "verifications",
  {
    id: text().primaryKey(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: time().notNull(),
    ...timestamps(),
  },
  (table) => [index().on(table.identifier)],
);
