import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { somePort } from "./http";

const run = promisify(execFile);

/** Debian keeps the server's programs off the path. */
const DEBIAN = "/usr/lib/postgresql";

function program(name: string): string {
  const newest = existsSync(DEBIAN) ? Math.max(...readdirSync(DEBIAN).map(Number)) : undefined;
  return newest ? `${DEBIAN}/${newest}/bin/${name}` : name;
}

/** PostgreSQL refuses to run as root. */
async function account(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run("id", [flag, "postgres"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

/** A PostgreSQL server of the caller's own on loopback, with default settings but for those given. */
export async function startPostgres(settings: Record<string, string> = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "cauce-postgres-"));
  const user = await account();
  if (user) await chown(folder, user.uid, user.gid);
  const pg = (name: string, ...args: string[]) => run(program(name), ["-D", "data", ...args], { cwd: folder, ...user });

  const port = await somePort();
  const all = { listen_addresses: "127.0.0.1", port, unix_socket_directories: folder, ...settings };
  const options = Object.entries(all).map(([name, value]) => `-c ${name}=${value}`);
  const start = () => pg("pg_ctl", "start", "-l", "log", "-o", options.join(" "));
  const crash = () => pg("pg_ctl", "stop", "-m", "immediate");

  await pg("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    /** With no shutdown, so that it comes back by replaying its log. */
    restart: () => crash().then(start),
    stop: () => crash().then(() => rm(folder, { recursive: true })),
  };
}
