import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import type PgBoss from "pg-boss";
import { type Database, executeText, rowsIn } from "@/db/connection";
import { JOBS_CHANNEL, type Job, running } from "./job";

type Options = {
  /** While a job with this key waits for its first attempt, sending another does nothing. */
  key?: string;
  delaySeconds?: number;
  /** Higher ones are taken first. 0 by default. */
  priority?: number;
  /** The job commits with this transaction, or not at all. */
  tx?: Database;
};

/**
 * Runs pg-boss's statements in our transaction. They are sent unchanged, because they use a parameter twice and cast it
 * only once.
 */
const through = (tx: Database): PgBoss.Db => ({
  async executeSql(text, values) {
    const params = values.map((value) => (value instanceof Object ? JSON.stringify(value) : (value ?? null)));
    return { rows: rowsIn(await executeText(tx, text, params)) };
  },
});

/** Inside a transaction, pass it as `tx`: going around it would deadlock the embedded database. */
export async function sendJob<Data extends object>(
  job: Pick<Job<Data>, "name" | "data">,
  data: Data,
  options: Options = {},
): Promise<void> {
  const { boss, wake } = running();
  if (!boss) throw new Error("Jobs have not been started.");
  // Only a job whose start is strictly past is fetched, and the embedded database's clock is coarse.
  const startAfter = `${options.delaySeconds || -1} seconds`;
  const { key: singletonKey = randomUUID(), priority = 0, tx } = options;
  const id = await boss.send(job.name, data, { singletonKey, startAfter, priority, db: tx && through(tx) });
  if (!id && !options.key) throw new Error(`The job ${job.name} is not among those started at boot.`);
  if (tx) await tx.execute(sql`select pg_notify(${JOBS_CHANNEL}, ${job.name})`);
  else wake?.(job.name);
}

/** Removes the jobs that were sent with these keys. One that is running is not interrupted, but is not retried. */
export async function dropJobs(tx: Database, jobs: Pick<Job, "name">[], keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  const names = jobs.map(({ name }) => name);
  await tx.execute(sql`delete from pgboss.job where name in ${names} and singleton_key in ${keys}`);
}
