import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { startPostgres } from "@/e2e/support/local-postgres";
import { ensureBuild } from "../build/ensure-build";
import { onStop } from "../on-stop";
import { fail, runBin } from "../run";
import { ensureChromium } from "./chromium";
import { REPORTS, readReports, tally } from "./tally";

const { values } = parseArgs({ options: { integration: { type: "boolean" }, postgres: { type: "boolean" } } });

const report = (name: string) => `${REPORTS}/${name}.json`;
const reporters = (name: string) => ["--reporter=default", "--reporter=json", `--outputFile=${report(name)}`];
function vitest(name: string, chosen: string[], env = {}) {
  return runBin("vitest", ["vitest", "run", ...chosen, ...reporters(name)], { NODE_ENV: "test", ...env });
}

/** Where the drivers differ most: search and report queries, locks, notices, jobs and the database's own files. */
const ON_BOTH_DATABASES = [
  "db/",
  "lib/backup/",
  "lib/conversations/crash.",
  "lib/conversations/turns.",
  "lib/privacy/",
  "lib/inbox/changing-hands.",
  "lib/inbox/inbox.",
  "lib/knowledge/",
  "lib/traces/",
  "lib/platform/jobs/",
];

async function onPostgres(run: (env: Record<string, string>) => Promise<boolean>) {
  const database = await startPostgres({ fsync: "off", max_connections: "300" });
  return run({ TEST_DATABASE_URL: database.url }).finally(database.stop);
}

const browser = (env = {}) =>
  runBin("@playwright/test", ["playwright", "test", "--reporter=list,json"], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: report("browser"),
    ...env,
  });

const stages = {
  Lint: () => runBin("@biomejs/biome", ["biome", "check"]),
  Types: () => runBin("typescript", ["tsc", "--noEmit"]),
  "Unit tests": () => vitest("unit", ["--project=unit"]),
  "Integration tests": () =>
    vitest("integration", ["--project=integration", ...(values.postgres ? ON_BOTH_DATABASES : [])]),
  ...(values.postgres && {
    "Integration tests on PostgreSQL": () => onPostgres((env) => vitest("postgres", ["--project=integration"], env)),
  }),
  "Browser tests": () => (values.postgres ? onPostgres(browser) : browser()),
};

onStop(() => Promise.reject("The tests were interrupted."));
rmSync(REPORTS, { recursive: true, force: true });
if (!values.integration) await ensureChromium().catch(fail);
// First, because it also generates the types of the routes.
await ensureBuild().catch(fail);

// Every stage runs, so that one run shows everything that is wrong.
const failed: string[] = [];
for (const [name, stage] of Object.entries(stages)) {
  if (values.integration && !name.startsWith("Integration")) continue;
  console.log(`\n== ${name}`);
  const started = performance.now();
  if (!(await stage())) failed.push(name);
  console.log(`== ${name}: ${Math.round((performance.now() - started) / 1000)} s`);
}

if (failed.length) console.log(`\nFailed: ${failed.join(", ")}`);
console.log(`\n${tally(readReports())}`);
process.exitCode = failed.length ? 1 : 0;
