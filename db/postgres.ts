import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { type Connection, drizzleOptions, migrationOptions } from "./connection";

const MIGRATION_LOCK = 0x6361_7563;
const quiet = { onnotice: () => {} };

/** Instances that start together take turns. The lock belongs to the connection and ends with it. */
async function migrateOnce(url: string): Promise<void> {
  const client = postgres(url, { ...quiet, max: 1 });
  try {
    await client`select pg_advisory_lock(${MIGRATION_LOCK})`.catch((cause) => {
      // A refused connection to a name with several addresses has a code but no message.
      throw new Error(`PostgreSQL could not be reached: ${cause.message || cause.code}. Check its URL (DATABASE_URL).`);
    });
    await migrate(drizzle(client), migrationOptions);
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string): Promise<Connection> {
  await migrateOnce(url);
  const client = postgres(url, { ...quiet, max: 10 });
  return {
    db: drizzle(client, drizzleOptions),
    async listen(channel, onNotice, onResume) {
      await client.listen(channel, onNotice, onResume);
    },
    forJobs: { connectionString: url, max: 2 },
    close: () => client.end({ timeout: 5 }),
  };
}
