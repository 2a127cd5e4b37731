import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";

/** Reinstalling, which a new PGlite takes, clears it. */
const CACHE = "node_modules/.cache";
const BLANK = path.join(CACHE, "blank-database");

async function createBlank() {
  const { PGlite } = await import("@electric-sql/pglite");
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${BLANK}-`);
  await (await PGlite.create(folder)).close();
  // Another test file may have got there first.
  await rename(folder, BLANK).catch(() => rm(folder, { recursive: true }));
}

/** Creating an embedded database takes seconds, so tests copy one that has no tables yet. */
export async function copyBlankDatabase(dataDir: string): Promise<void> {
  if (!existsSync(BLANK)) await createBlank();
  await cp(BLANK, path.join(dataDir, "database"), { recursive: true });
}
