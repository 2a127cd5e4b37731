// Runs before `@/` can be resolved, so its imports are relative.
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { tryLock } from "fs-native-extensions";
import { sourcesHash } from "../build/sources-hash";
import { fail } from "../run";
import { composeSettings } from "./compose-settings";

const MODULES = "node_modules";

const lockFile = (home: string) => openSync(path.join(home, "in-use"), "a+");

/** A server may still be running from the copy of an earlier version. */
function removeIfUnused(home: string): void {
  const file = lockFile(home);
  if (tryLock(file)) rmSync(home, { recursive: true });
  closeSync(file);
}

/** Next and tsx both take what is under `node_modules` for a finished library, so the sources run from a copy outside. */
export function copyOut(root: string): { home: string; release: () => void } {
  const copies = path.join(root.slice(0, root.indexOf(`${path.sep}${MODULES}${path.sep}`) + 1), ".cauce");
  const entries = readdirSync(root).filter((entry) => entry !== MODULES);
  const version = sourcesHash(root, entries).slice(0, 12);
  const home = path.join(copies, version);
  mkdirSync(home, { recursive: true });
  const file = lockFile(home);
  tryLock(file, { shared: true });

  const stamp = path.join(home, "copied");
  if (!existsSync(stamp)) {
    for (const entry of entries) cpSync(path.join(root, entry), path.join(home, entry), { recursive: true });
    // The packages that npm put inside this one. The others are found by looking upward.
    const [nested, link] = [path.join(root, MODULES), path.join(home, MODULES)];
    if (existsSync(nested) && !existsSync(link)) symlinkSync(path.relative(home, nested), link, "junction");
    writeFileSync(stamp, "");
  }
  for (const other of readdirSync(copies, { withFileTypes: true }))
    if (other.isDirectory() && other.name !== version) removeIfUnused(path.join(copies, other.name));
  return { home, release: () => closeSync(file) };
}

/** Settings and data belong to a checkout, as with `npm start`; for an installed package, to the current folder. */
export function enterHome(): void {
  const root = path.resolve(fileURLToPath(import.meta.url), "../../..");
  const isInstalled = root.split(path.sep).includes(MODULES);
  try {
    if (!isInstalled) process.chdir(root);
    if (existsSync(".env")) process.loadEnvFile();
    if (process.env.CAUCE_COMPOSE) Object.assign(process.env, composeSettings(process.env));
    process.env.CAUCE_DATA_DIR = path.resolve(process.env.CAUCE_DATA_DIR || ".data");
    if (isInstalled) process.chdir(copyOut(root).home);
  } catch (error) {
    fail(error);
  }
}
