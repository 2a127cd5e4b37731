/** Writes `dist/`, which is what `npm pack` and the Docker image ship: `npm run build:package`. */
import { cpSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { migrationOptions } from "@/db/connection";
import { EMPTY_DATABASE } from "@/db/embedded";
import { PROGRAMS_FOLDER } from "@/lib/platform/programs";
import manifest from "@/package.json";
import lock from "@/package-lock.json";
import { fail } from "../run";
import { ensureBuild } from "./ensure-build";
import { bundlePrograms } from "./programs";

/** Next's copy of the files that its server loads. They are a tenth of the package `next`, and need no compiler. */
const STANDALONE = ".next/standalone";

/** What is read from the disk as the server runs, which Next leaves out of that copy. */
const FILES = [
  ".next/static",
  PROGRAMS_FOLDER,
  "public",
  migrationOptions.migrationsFolder,
  "node_modules/pdfjs-dist/package.json",
  "node_modules/pdfjs-dist/cmaps",
];

/** The folders of `dependencies` and theirs, which npm installs for the user's own platform. */
const installed = new Set(Object.entries(lock.packages).flatMap(([folder, entry]) => ("dev" in entry ? [] : folder)));

const entriesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) =>
    Object.assign(entry, { file: path.join(entry.parentPath, entry.name) }),
  );

function rewrite(file: string, change: (text: string) => string): void {
  const text = readFileSync(file, "utf8");
  const changed = change(text);
  if (changed !== text) writeFileSync(file, changed);
}

/**
 * Turbopack imports an unbundled package as `NAME-HASH`, a link in `.next/node_modules`, and npm packs no links.
 * A dependency gets its own name back. Any other package is copied in place of its link.
 */
function replaceLinks(home: string): void {
  const links = path.join(home, ".next/node_modules");
  const names = new Map<string, string>();
  for (const { file } of entriesIn(links).filter((entry) => entry.isSymbolicLink())) {
    const alias = path.relative(links, file);
    const target = realpathSync(path.join(STANDALONE, ".next/node_modules", alias));
    const name = path.relative(path.join(STANDALONE, "node_modules"), target);
    rmSync(file);
    if (name in manifest.dependencies) names.set(alias, name);
    else cpSync(target, file, { recursive: true });
  }
  for (const { file } of entriesIn(path.join(home, ".next/server")).filter(({ name }) => name.endsWith(".js")))
    rewrite(file, (text) => [...names].reduce((changed, [alias, name]) => changed.replaceAll(alias, name), text));
}

/** Makes a folder that runs from anywhere, on any platform, out of the current build. */
export async function assemble(home: string): Promise<void> {
  rmSync(home, { recursive: true, force: true });
  // Only these two: beside them Next has copied the checkout's `.env`.
  for (const folder of [".next", "node_modules"]) {
    const filter = (source: string) =>
      !installed.has(path.relative(STANDALONE, source)) && !/\.(map|nft\.json)$/.test(source);
    cpSync(path.join(STANDALONE, folder), path.join(home, folder), { recursive: true, verbatimSymlinks: true, filter });
  }
  replaceLinks(home);
  for (const file of FILES) cpSync(file, path.join(home, file), { recursive: true });
  // Next records where it was built, and does not use it.
  rewrite(path.join(home, ".next/required-server-files.json"), (text) =>
    text.replaceAll(JSON.stringify(process.cwd()), '"."'),
  );
  await bundlePrograms(["scripts/cli/main.ts"], home);

  const native = entriesIn(home).find(({ name }) => name.endsWith(".node"));
  if (native) throw new Error(`${native.file} runs only on this platform. Move its package to "dependencies".`);
}

async function buildPackage(home: string): Promise<void> {
  await ensureBuild();
  await assemble(home);
  const empty = await PGlite.create();
  const archive = await empty.dumpDataDir("gzip").finally(() => empty.close());
  writeFileSync(path.join(home, EMPTY_DATABASE), Buffer.from(await archive.arrayBuffer()));
}

if (process.argv[1] === import.meta.filename) await buildPackage("dist").catch(fail);
