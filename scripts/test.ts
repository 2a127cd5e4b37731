import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { ensureChromium } from "./chromium";
import { ensureBuild } from "./ensure-build";
import { onStop } from "./on-stop";
import { fail, runBin } from "./run";
import { REPORTS, readReports, tally } from "./tally";

const { values } = parseArgs({
  // `--add` keeps the last run's reports, so that the closing line counts both.
  options: { integration: { type: "boolean" }, add: { type: "boolean" } },
});

const report = (name: string) => `${REPORTS}/${name}-${process.pid}.json`;
const reporters = (name: string) => ["--reporter=default", "--reporter=json", `--outputFile=${report(name)}`];
const vitest = (project: string) => () =>
  runBin("vitest", ["vitest", "run", `--project=${project}`, ...reporters(project)], {
    NODE_ENV: "test",
  });

const stages = {
  Lint: () => runBin("@biomejs/biome", ["biome", "check"]),
  Types: () => runBin("typescript", ["tsc", "--noEmit"]),
  "Unit tests": vitest("unit"),
  "Integration tests": vitest("integration"),
  "Browser tests": () =>
    runBin("@playwright/test", ["playwright", "test", "--reporter=list,json"], {
      PLAYWRIGHT_JSON_OUTPUT_FILE: report("browser"),
    }),
};

onStop(() => Promise.reject("The tests were interrupted."));
if (!values.add) rmSync(REPORTS, { recursive: true, force: true });
if (!values.integration) await ensureChromium().catch(fail);
// First, because it also generates the types of the routes.
await ensureBuild().catch(fail);

// Every stage runs, so that one run shows everything that is wrong.
const failed: string[] = [];
for (const [name, stage] of Object.entries(stages)) {
  if (values.integration && name !== "Integration tests") continue;
  console.log(`\n== ${name}`);
  if (!(await stage())) failed.push(name);
}

if (failed.length) console.log(`\nFailed: ${failed.join(", ")}`);
console.log(`\n${tally(readReports())}`);
process.exitCode = failed.length ? 1 : 0;
