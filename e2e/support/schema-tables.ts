/// <reference types="vite/types/importMeta.d.ts" />
import { is } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";

/** Every table in `db/schema/`, for tests that must fail when a new one is overlooked. */
export const schemaTables = Object.values(import.meta.glob<object>("../../db/schema/*.ts", { eager: true }))
  .flatMap((schema) => Object.values(schema))
  .filter((table) => is(table, PgTable));
