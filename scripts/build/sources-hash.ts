import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

const sources = [
  ...["app", "components", "db", "lib", "widget", "scripts/build", "instrumentation.ts", "proxy.ts"],
  ...["next.config.ts", "tsconfig.json", ".postcssrc.json", "package-lock.json"],
];

function filesIn(root: string, entry: string): string[] {
  const full = path.join(root, entry);
  if (!existsSync(full) || /\.test\.tsx?$/.test(entry)) return [];
  if (!statSync(full).isDirectory()) return [entry];
  return readdirSync(full).flatMap((name) => filesIn(root, `${entry}/${name}`));
}

/** Hashes the files' contents rather than their times, which a checkout or a copy changes. */
export function sourcesHash(root = ".", entries = sources): string {
  const hash = createHash("sha256");
  for (const file of entries.flatMap((entry) => filesIn(root, entry)).sort()) {
    hash.update(`\0${file}\0`).update(readFileSync(path.join(root, file)));
  }
  return hash.digest("hex");
}
