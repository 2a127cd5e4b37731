import { sql } from "drizzle-orm";
import postgres from "postgres";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startPgBouncer } from "@/e2e/support/pgbouncer";
import { freshStorage } from "@/e2e/support/storage";
import { checkHealth } from "@/lib/platform/health";
import { closeDatabase, connection, db, openDatabase } from "./client";
import { openPostgres } from "./postgres";

const { env, remove } = await freshStorage();
const direct = postgres(env.DATABASE_URL, { max: 1 });
const [pooled, session] = await Promise.all([
  startPgBouncer(env.DATABASE_URL, { mode: "transaction" }),
  startPgBouncer(env.DATABASE_URL, { tls: true }),
]);
afterAll(() => Promise.all([direct.end(), pooled.stop(), session.stop()]).then(remove));

async function open(databaseUrl: string) {
  await openDatabase({ databaseUrl, dataDir: env.CAUCE_DATA_DIR });
  onTestFinished(closeDatabase);
}

it("refuses a pooler in transaction mode, names the direct URL and leaves no lock behind", async () => {
  await Promise.all(
    [pooled.url, `${pooled.url}?pgbouncer=true`].map((url) =>
      expect(openPostgres(url)).rejects.toThrow(/transaction mode.*direct URL/),
    ),
  );
  const locks = await direct`
    select 1 from pg_locks join pg_database d on d.oid = database
    where locktype = 'advisory' and datname = current_database()`;
  expect(locks.length).toBe(0);
});

it("works through a pooler in session mode that requires TLS, with a URL written for Prisma", async () => {
  await open(`${session.url}?pgbouncer=true&connection_limit=1&schema=public`);
  const notices: string[] = [];
  await connection().listen(
    "news",
    (payload) => notices.push(payload),
    () => {},
  );
  await db().execute(sql`notify news, 'arrived'`);
  await expect.poll(() => notices, { timeout: 60_000 }).toEqual(["arrived"]);
});

it("names sslmode when the two sides disagree about TLS", async () => {
  for (const url of [
    `${session.url}?sslmode=disable`,
    `${session.url}?sslmode=verify-full`,
    `${pooled.url}?sslmode=require`,
  ])
    await expect(openPostgres(url), url).rejects.toThrow(/sslmode/);
});

it("is unhealthy while PostgreSQL is paused, and healthy again after", async () => {
  await open(session.url);
  await checkHealth();
  session.pause();
  await expect(checkHealth().finally(session.resume)).rejects.toThrow("does not respond");
  expect(await checkHealth()).toEqual({ status: "ok" });
});

it("is unhealthy while PostgreSQL is read-only", async () => {
  await open(env.DATABASE_URL);
  await checkHealth();
  const database = direct(new URL(env.DATABASE_URL).pathname.slice(1));
  await direct`alter database ${database} set default_transaction_read_only = on`;
  await direct`
    select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
  await expect.poll(() => checkHealth().catch(String), { timeout: 60_000 }).toContain("read-only");
});
