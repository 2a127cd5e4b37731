// Runs before `@/` can be resolved, so its imports are relative.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "../run";
import { sourcesHash } from "../sources-hash";

const MODULES = "node_modules";

/** Next and tsx both take what is under `node_modules` for a finished library, so the sources run from a copy outside. */
export function copyOut(root: string): string {
  const home = path.join(root.slice(0, root.indexOf(`${path.sep}${MODULES}${path.sep}`) + 1), ".cauce");
  const entries = readdirSync(root).filter((entry) => entry !== MODULES);
  const stamp = path.join(home, "copied-from");
  const hash = `${root}\n${sourcesHash(root, entries)}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return home;

  rmSync(home, { recursive: true, force: true });
  for (const entry of entries) cpSync(path.join(root, entry), path.join(home, entry), { recursive: true });
  // The packages that npm put inside this one. The others are found by looking upward.
  if (existsSync(path.join(root, MODULES))) symlinkSync(path.join(root, MODULES), path.join(home, MODULES), "junction");
  writeFileSync(stamp, hash);
  return home;
}

/** Settings and data belong to a checkout, as with `npm start`; for an installed package, to the current folder. */
export function enterHome(): void {
  const root = path.resolve(fileURLToPath(import.meta.url), "../../..");
  const isInstalled = root.split(path.sep).includes(MODULES);
  try {
    if (!isInstalled) process.chdir(root);
    if (existsSync(".env")) process.loadEnvFile();
    process.env.CAUCE_DATA_DIR = path.resolve(process.env.CAUCE_DATA_DIR || ".data");
    if (isInstalled) process.chdir(copyOut(root));
  } catch (error) {
    fail(error);
  }
}
