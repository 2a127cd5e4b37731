import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
// Held at 1.4: later builds crash Node 20 when loaded.
import { tryLock } from "fs-native-extensions";
import { type Connection, drizzleOptions, migrationOptions } from "./connection";
import { tidyEmbedded } from "./tidy-embedded";

/** A second process on the folder would silently lose committed rows. The system frees this lock if its holder dies. */
function lockFolder(dataDir: string): () => void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = openSync(path.join(dataDir, "lock"), "a");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new Error(
    `Another Cauce process is using ${dataDir}. Stop it first: only one process can open the embedded ` +
      "database. To run several, use PostgreSQL and set DATABASE_URL.",
  );
}

export async function openEmbedded(dataDir: string): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const folder = path.join(dataDir, "database");
  const client = await PGlite.create(folder).catch((cause) => {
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
