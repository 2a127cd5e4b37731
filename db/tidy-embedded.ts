import { setImmediate } from "node:timers/promises";
import type { PGlite } from "@electric-sql/pglite";

/**
 * Tables that changed by about a fifth, as autovacuum picks them. The counters reset on restart, so growth on disk
 * counts too.
 */
const DUE_TABLES = `
  select relid::regclass::text as name from pg_stat_all_tables join pg_class on oid = relid
  where relkind = 'r' and (
    greatest(n_dead_tup, n_mod_since_analyze) > 200 + reltuples / 5
    or pg_relation_size(relid) / current_setting('block_size')::int > 10 + relpages * 1.2)`;

/**
 * The work of PostgreSQL's background processes, of which PGlite has none. Without it, dead rows keep their space,
 * queries are planned blind, and the write-ahead log grows until the process stops.
 */
export async function tidyEmbedded(client: PGlite): Promise<void> {
  for (const { name } of (await client.query<{ name: string }>(DUE_TABLES)).rows) {
    await client.exec(`vacuum (analyze) ${name}`);
    // Lets requests in between tables.
    await setImmediate();
  }
  await client.exec("checkpoint");
}
