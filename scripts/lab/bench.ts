import { parseArgs } from "node:util";
import { z } from "zod";
import { startPostgres } from "@/e2e/support/local-postgres";
import { ensureBuild } from "../build/ensure-build";
import { measureCrowd, measureMemory } from "./bench/load";
import { type BenchRig, startBenchRig } from "./bench/rig";
import { measureAgainstBaseline, measureLargeTurns } from "./bench/speed";
import { buildBaseline } from "./bench/start-baseline";
import { describeMachine } from "./figures";

const parts = {
  baseline: measureAgainstBaseline,
  large: measureLargeTurns,
  memory: measureMemory,
  crowd: (rig: BenchRig) => measureCrowd(rig, { streams: 1000, history: 20, widgets: 5000, mostMegabytes: 600 }),
  streams: (rig: BenchRig) => measureCrowd(rig, { streams: 5000, history: 2, widgets: 0 }),
};
const nameSchema = z.enum(["baseline", "large", "memory", "crowd", "streams"]);

const options = { embedded: { type: "boolean" }, "rate-limits": { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const names = positionals.length > 0 ? nameSchema.array().parse(positionals) : nameSchema.options;

await ensureBuild();
await buildBaseline();
console.log(`\n${values.embedded ? "Embedded database" : "PostgreSQL"}; ${describeMachine()}`);
const database = values.embedded ? undefined : await startPostgres();
try {
  const rig = await startBenchRig(database?.url ?? "", values["rate-limits"]);
  try {
    for (const name of names) await parts[name](rig);
  } finally {
    await rig.stop();
  }
} finally {
  await database?.stop();
}
