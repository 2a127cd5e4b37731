import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import type PgBoss from "pg-boss";
import type postgres from "postgres";
import { checkUrl, connect } from "./connect";
import { type Connection, drizzleOptions, migrationOptions } from "./connection";

const START_LOCK = 0x6361_7563;

/** The lock belongs to a connection of its own and ends with it, so an instance that dies holds nobody up. */
async function exclusively<Result>(url: string, work: (client: postgres.Sql) => Promise<Result>): Promise<Result> {
  const client = connect(url, { max: 1 });
  try {
    await client`select pg_advisory_lock(${START_LOCK})`;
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
  await checkUrl(url);
  await exclusively(url, (client) => migrate(drizzle(client), migrationOptions));
  const client = connect(url, { max: 10 });
  const named = { connection: { application_name: SERVER_CONNECTION }, max_lifetime: null };
  const jobs = connect(url, { max: 2, transform: { undefined: null }, ...(isServer && named) });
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
