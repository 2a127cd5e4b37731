/** Installs Cauce in an empty folder, as a user does, and uses it: `npm run measure:install [-- --git]`. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs, promisify } from "node:util";
import { OPERATOR_KEY } from "@/e2e/support/api";
import { startPostgres } from "@/e2e/support/local-postgres";
import { startServer } from "@/e2e/support/server";
import { freshStorage } from "@/e2e/support/storage";
import { bookingCodes, tour } from "@/e2e/support/tour";
import manifest from "@/package.json";
import { sourcesHash } from "../build/sources-hash";
import { describeMachine, printHeader, printRow, verdict } from "./figures";

const { git } = parseArgs({ options: { git: { type: "boolean" } } }).values;
const folder = mkdtempSync(path.join(tmpdir(), "cauce-install-"));
const npx = [path.join(path.dirname(String(process.env.npm_execpath)), "npx-cli.js"), "cauce"];
const storage = await freshStorage("");
// These are left to their defaults and to the folder's `.env`.
const unset = {
  CAUCE_DATA_DIR: undefined,
  CAUCE_SECRET: undefined,
  CAUCE_DEMO: undefined,
  CAUCE_OPERATOR_KEY: undefined,
};

const run = async (program: string, args: string[], env = {}) =>
  (await promisify(execFile)(program, args, { cwd: folder, env: { ...process.env, ...env } })).stdout;
const cauce = (args: string[], env = {}) =>
  run(process.execPath, [...npx, ...args], { ...storage.env, ...unset, ...env });
const megabytesOnDisk = async (name: string) => Number.parseInt(await run("du", ["-sk", name]), 10) / 1024;

async function timed<Result>(what: string, work: () => Promise<Result>, target?: number): Promise<Result> {
  const started = performance.now();
  const result = await work();
  const seconds = (performance.now() - started) / 1000;
  printRow(what, `${seconds.toFixed(1)} s`, target ? verdict(`${target} s`, seconds <= target) : "");
  return result;
}

/** Starts with `npx cauce`, and returns the demo's bookings after `use`. */
async function serve(what: string, { env = {}, use = async (_url: string) => {}, target = 0 }) {
  const options = { args: npx, cwd: folder, storage, env: { ...unset, ...env } };
  const server = await timed(what, () => startServer(options), target);
  try {
    await use(server.url);
    return await bookingCodes(server.url);
  } finally {
    await server.stop();
  }
}

async function pack(): Promise<string> {
  const args = ["pack", "--silent", "--pack-destination", folder];
  await timed("npm pack", () => promisify(execFile)("npm", args));
  const file = path.join(folder, `cauce-${manifest.version}.tgz`);
  printRow("The packed file", `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`, "");
  return file;
}

async function install() {
  const source = git ? `git+${pathToFileURL(".")}` : await pack();
  writeFileSync(path.join(folder, "package.json"), "{}");
  await timed("npm install", () => run("npm", ["install", "--no-audit", "--no-fund", source]));
  const [all, own] = [await megabytesOnDisk("node_modules"), await megabytesOnDisk("node_modules/cauce")];
  printRow("Dependencies", `${Math.round(all - own)} MB`, verdict("300 MB", all - own <= 300));
  printRow("The package, unpacked", `${Math.round(own)} MB`, "");
}

async function use() {
  writeFileSync(path.join(folder, ".env"), `CAUCE_OPERATOR_KEY=${OPERATOR_KEY}\n`);
  const installed = sourcesHash(folder, ["node_modules"]);
  const booked = await serve("First npx cauce", { use: tour, target: 10 });
  assert.ok(existsSync(path.join(folder, ".data/database")));

  await cauce(["backup", "cauce.backup"]);
  rmSync(path.join(folder, ".data"), { recursive: true });
  await cauce(["restore", "cauce.backup"]);
  assert.deepEqual(await serve("A later start", {}), booked);

  const postgres = await startPostgres();
  try {
    await cauce(["move", postgres.url]);
    assert.deepEqual(await serve("A start on PostgreSQL", { env: { DATABASE_URL: postgres.url } }), booked);
  } finally {
    await postgres.stop();
  }

  await run(process.execPath, ["--input-type=module", "--eval", 'import { createClient } from "cauce/client"']);
  assert.ok(existsSync(path.join(folder, "node_modules/cauce", manifest.exports["./client"].types)));
  assert.equal(sourcesHash(folder, ["node_modules"]), installed, "Running changed node_modules.");
}

try {
  printHeader(
    `Installing from ${git ? "the last commit" : "the package"}. ${describeMachine()}`,
    "",
    "Measured",
    "Target",
  );
  await install();
  await use();
  console.log(
    "\nIt booked, read its files, and kept the booking through a backup, a restore and a move to PostgreSQL.",
  );
} finally {
  await storage.remove();
  rmSync(folder, { recursive: true });
}
