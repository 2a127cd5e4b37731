import { cpSync, existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import path from "node:path";
import { sourcesHash } from "@/scripts/build/sources-hash";

/** Reinstalling, which a new PGlite takes, clears it. */
const CACHE = "node_modules/.cache";
const BLANK = path.join(CACHE, `blank-database-${sourcesHash(".", ["db/migrations"]).slice(0, 12)}`);

async function createBlank() {
  const { openEmbedded } = await import("@/db/embedded");
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${BLANK}-`);
  await (await openEmbedded(folder)).close();
  // Another test file may have got there first.
  await rename(folder, BLANK).catch(() => rm(folder, { recursive: true }));
}

/** Creating and migrating an embedded database takes seconds, so tests copy one that has no rows yet. */
export async function copyBlankDatabase(dataDir: string): Promise<void> {
  if (!existsSync(BLANK)) await createBlank();
  cpSync(path.join(BLANK, "database"), path.join(dataDir, "database"), { recursive: true });
}
