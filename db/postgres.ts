import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import type PgBoss from "pg-boss";
import postgres from "postgres";
import { type Connection, drizzleOptions, migrationOptions } from "./connection";

const START_LOCK = 0x6361_7563;
const quiet = { onnotice: () => {} };

/** The lock belongs to a connection of its own and ends with it, so an instance that dies holds nobody up. */
async function exclusively<Result>(url: string, work: (client: postgres.Sql) => Promise<Result>): Promise<Result> {
  const client = postgres(url, { ...quiet, max: 1 });
  try {
    await client`select pg_advisory_lock(${START_LOCK})`.catch((cause) => {
      // A refused connection to a name with several addresses has a code but no message.
      throw new Error(`PostgreSQL could not be reached: ${cause.message || cause.code}. Check its URL (DATABASE_URL).`);
    });
    return await work(client);
  } finally {
    await client.end();
  }
}

/** pg-boss's own driver reads a URL differently: it refuses a private certificate under `sslmode=require`, for one. */
const forJobs = (pool: postgres.Sql): PgBoss.Db => ({
  async executeSql(text, values) {
    if (values?.length) return { rows: await pool.unsafe(text, values) };
    const reserved = await pool.reserve();
    try {
      return { rows: await reserved.unsafe(text) };
    } catch (error) {
      await reserved`rollback`.catch(() => {});
      throw error;
    } finally {
      reserved.release();
    }
  },
});

/** A server always holds a connection of this name, which is how a restore knows of it. */
export const SERVER_CONNECTION = "pgboss";

export async function openPostgres(url: string, { isServer = false } = {}): Promise<Connection> {
  await exclusively(url, (client) => migrate(drizzle(client), migrationOptions));
  const client = postgres(url, { ...quiet, max: 10 });
  const named = { connection: { application_name: SERVER_CONNECTION }, max_lifetime: null };
  const jobs = postgres(url, { ...quiet, max: 2, transform: { undefined: null }, ...(isServer && named) });
  return {
    db: drizzle(client, drizzleOptions),
    async listen(channel, onNotice, onResume) {
      await client.listen(channel, onNotice, onResume);
    },
    forJobs: forJobs(jobs),
    exclusively: (work) => exclusively(url, () => work()),
    async close() {
      await Promise.all([client, jobs].map((pool) => pool.end({ timeout: 5 })));
    },
  };
}
