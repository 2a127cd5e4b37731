import { closeSync, existsSync, mkdirSync, openAsBlob, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
// Held at 1.4: later builds crash Node 20 when loaded.
import { tryLock } from "fs-native-extensions";
import { type Connection, drizzleOptions, migrationOptions } from "./connection";
import { durableFiles, syncPath } from "./durable-files";
import { tidyEmbedded } from "./tidy-embedded";

/** The package ships an empty database here, since making one would be half of its first start. */
export const EMPTY_DATABASE = "db/empty.tgz";

/** A second process on the folder would silently lose committed rows. The system frees this lock if its holder dies. */
function lockFolder(dataDir: string): () => void {
  if (mkdirSync(dataDir, { recursive: true, mode: 0o700 })) syncPath(path.dirname(dataDir));
  const file = openSync(path.join(dataDir, "lock"), "a");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new Error(
    `Another Cauce process is using ${dataDir}. Stop it first: only one process can open the embedded ` +
      "database. To run several, use PostgreSQL and set DATABASE_URL.",
  );
}

/** PGlite writes a new database without syncing, so the folder gets its name only once all of it is on the disk. */
async function createFolder(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  // PGlite leaves its files open to every user.
  mkdirSync(partial, { mode: 0o700 });
  const loadDataDir = existsSync(EMPTY_DATABASE)
    ? await openAsBlob(EMPTY_DATABASE, { type: "application/gzip" })
    : undefined;
  await (await PGlite.create(partial, { loadDataDir })).close();
  for (const name of ["", ...readdirSync(partial, { recursive: true, encoding: "utf8" })])
    syncPath(path.join(partial, name));
  renameSync(partial, folder);
  syncPath(path.dirname(folder));
}

async function start(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await createFolder(folder);
  let started = false;
  const client = await PGlite.create(
    durableFiles(folder, (reason) => {
      // While starting, the failure is thrown to the caller. After that, only a restart can replay the log, so exit.
      if (!started) return;
      console.error(`The database in ${folder} has stopped: ${reason}. Mend that and start Cauce again.`);
      process.exit(1);
    }),
  );
  started = true;
  return client;
}

export async function openEmbedded(dataDir: string): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const folder = path.join(dataDir, "database");
  const client = await start(folder).catch((cause) => {
    unlock();
    const remedy = "If it is damaged, move that folder aside and run `cauce restore FILE` with a backup.";
    throw new Error(`The database in ${folder} could not be opened (${cause.message}). ${remedy}`);
  });
  const db = drizzle(client, drizzleOptions);
  await migrate(db, migrationOptions);
  return {
    db,
    async listen(channel, onNotice) {
      await client.listen(channel, onNotice);
    },
    forJobs: {
      async executeSql(text, values) {
        if (values?.length) return client.query(text, values);
        // Only `exec` takes a script. One that fails would leave the one connection in its aborted transaction.
        return (await client.transaction((tx) => tx.exec(text))).at(-1) ?? { rows: [] };
      },
    },
    // The folder's lock already keeps every other process out.
    exclusively: (work) => work(),
    tidy: () => tidyEmbedded(client),
    async close() {
      await client.close();
      unlock();
    },
  };
}
