import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import postgres from "postgres";

/** Hosts put these in the URLs that they hand out, for Prisma or for themselves. PostgreSQL would refuse them. */
const NOT_FOR_POSTGRES = /^(pgbouncer=|connection_limit=|pool_timeout=|supa=|schema=public$)/;

const NOTICE_WAIT_MS = 3000;

export function connect(url: string, options?: postgres.Options<Record<string, never>>): postgres.Sql {
  const [address, query = ""] = url.split(/\?(.*)/);
  const kept = query.split("&").filter((parameter) => !NOT_FOR_POSTGRES.test(parameter));
  // Like psql, use TLS where the server offers it, unless told otherwise.
  const chosen = kept.some((parameter) => parameter.startsWith("ssl")) || process.env.PGSSLMODE;
  return postgres(`${address}?${kept.join("&")}`, {
    onnotice: () => {},
    ...(!chosen && { ssl: "prefer" }),
    ...options,
  });
}

function unreachable(cause: Error & { code?: string }): never {
  // A refused connection to a name with several addresses has a code but no message.
  const reason = cause.message || String(cause.code);
  const remedy = /ssl|tls|certificate|encryption/i.test(reason)
    ? "Check sslmode in its URL (DATABASE_URL): require encrypts, verify-full also checks the certificate against " +
      "the file in sslrootcert, and disable does neither."
    : "Check its URL (DATABASE_URL).";
  throw new Error(`PostgreSQL could not be reached: ${reason}. ${remedy}`);
}

/** A pooler in transaction mode accepts `LISTEN` and then hands that session to others, so the notice never arrives. */
async function deliversNotices(client: postgres.Sql): Promise<boolean> {
  const channel = `cauce_${randomUUID().replaceAll("-", "")}`;
  const arrived = new AbortController();
  await client.listen(channel, () => arrived.abort());
  await client.unsafe(`notify ${channel}`);
  return setTimeout(NOTICE_WAIT_MS, false, { signal: arrived.signal }).catch(() => true);
}

/** Fails, saying what to change, unless the URL gives each connection a PostgreSQL session of its own. */
export async function checkUrl(url: string): Promise<void> {
  const client = connect(url, { max: 1, prepare: false });
  try {
    const session = await client.unsafe("select pg_backend_pid() as pid").catch(unreachable);
    // A pooler makes up the process id that it greets a client with.
    if (session[0]?.pid === session.state.pid || (await deliversNotices(client))) return;
  } finally {
    await client.end();
  }
  throw new Error(
    "DATABASE_URL leads to a connection pooler in transaction mode, which loses live updates and locks. Set it to " +
      "the database's direct URL, or to a pooler in session mode: on Neon, the host without -pooler; on Supabase, " +
      "port 5432 instead of 6543.",
  );
}
