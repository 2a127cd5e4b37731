#!/usr/bin/env node
// The only JavaScript file. A checkout runs its sources; the package has none, and runs what `dist/` holds.
import { existsSync } from "node:fs";
import path from "node:path";

const root = path.join(import.meta.dirname, "../..");
const calledFrom = process.cwd();
const args = process.argv.slice(2);

if (existsSync(path.join(import.meta.dirname, "main.ts"))) {
  // Settings and data belong to the checkout, as with `npm start`.
  process.chdir(root);
  (await import("tsx/esm/api")).register();
  const { main } = await import("./main.ts");
  const { ensureBuild } = await import("../build/ensure-build.ts");
  await main(args, { calledFrom, home: root, build: ensureBuild });
} else {
  const { main } = await import("../../dist/main.mjs");
  await main(args, { calledFrom, home: path.join(root, "dist") });
}
