import { customType, timestamp } from "drizzle-orm/pg-core";

/** PostgreSQL refuses a NUL in text, in a value or in a filter, so it becomes U+FFFD on the way in. */
export const text = customType<{ data: string }>({
  dataType: () => "text",
  toDriver: (value) => value.toWellFormed().replaceAll("\0", "\uFFFD"),
});

/**
 * `json` rather than `jsonb`, which reorders keys (a tool's parameters are ordered) and refuses NULs
 * and lone surrogates. Store objects and lists only, and do not look inside from SQL.
 */
export { json } from "drizzle-orm/pg-core";

/** Milliseconds, like a `Date`, so that a time read from a row can be used as a cursor. */
export const time = () => timestamp({ withTimezone: true, precision: 3 });

export const createdAt = () => time().notNull().defaultNow();
