import { type SQL, sql } from "drizzle-orm";
import { customType, timestamp } from "drizzle-orm/pg-core";
import { readDefinition, writeDefinition } from "@/lib/definition/read-definition";
import type { Definition } from "@/lib/definition/schema/definition";

/** PostgreSQL refuses a NUL in text, in a value or in a filter, so it becomes U+FFFD on the way in. */
export const text = customType<{ data: string }>({
  dataType: () => "text",
  toDriver: (value) => value.toWellFormed().replaceAll("\0", "\uFFFD"),
});

/** What `encrypt` returns and `decrypt` takes, so the compiler refuses to decrypt from any other kind of column. */
export type Encrypted = string & { readonly encrypted: true };

const asEncrypted = (value: Encrypted) => value;

/** List each in `lib/backup/rotation/encrypted-columns.ts`. Never keep an encrypted value inside JSON, where rotation cannot see it. */
export const encrypted = customType<{ data: Encrypted }>({ dataType: () => "text", toDriver: asEncrypted });

export const isEncrypted = (column: object) => "mapTo" in column && column.mapTo === asEncrypted;

/**
 * `json` rather than `jsonb`, which reorders keys (a tool's parameters are ordered) and refuses NULs
 * and lone surrogates. Store objects and lists only, and do not look inside from SQL.
 */
export { json } from "drizzle-orm/pg-core";

/** An agent's definition. It is written with its format, and no query can return one that has not been read. */
export const definition = customType<{ data: Definition; driverData: unknown }>({
  dataType: () => "json",
  toDriver: writeDefinition,
  fromDriver: readDefinition,
});

/** Milliseconds, like a `Date`, so that a time read from a row can be used as a cursor. */
export const time = () => timestamp({ withTimezone: true, precision: 3 });

export const createdAt = () => time().notNull().defaultNow();

/** By the database's clock, which all instances share. */
export const inSeconds = (seconds: number | SQL) => sql`now() + make_interval(secs => ${seconds})`;
