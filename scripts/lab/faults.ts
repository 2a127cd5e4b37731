import { parseArgs } from "node:util";
import { z } from "zod";
import { ensureBuild } from "../build/ensure-build";
import { HEAP_MB, startCluster } from "./faults/cluster";
import { faults, runFaults } from "./faults/run-faults";
import { sendUnrulyRequests } from "./faults/unruly-requests";
import { describeMachine } from "./figures";

const UNRULY = 50;

const options = { seed: { type: "string", default: "1" }, rounds: { type: "string", default: "3" } } as const;
const { values } = parseArgs({ options });
const seed = z.coerce.number().int().parse(values.seed);
const rounds = z.coerce.number().int().positive().parse(values.rounds);
const waves = Array.from({ length: rounds }, () => faults).flat();

await ensureBuild();
const cluster = await startCluster();
try {
  console.log(`Seed ${seed}, ${waves.length} faults, a heap of ${HEAP_MB} MB; ${describeMachine()}`);
  const unruly = await sendUnrulyRequests(cluster.instance(0).url, UNRULY);
  console.table(unruly);
  const { broken, counts, wronged } = await runFaults(cluster, { seed, waves, perWave: 25, stalls: true });
  broken.push(...unruly.flatMap(({ kind, refused }) => (refused < UNRULY ? `Not all refused: ${kind}` : [])));
  console.table(counts);
  // Timing decides what a fault catches, so a seed may never show the same thing again.
  for (const witness of wronged) console.log(JSON.stringify(witness));
  console.log(broken.join("\n") || "Every guarantee held.");
  process.exitCode = broken.length > 0 ? 1 : 0;
} finally {
  await cluster.stop();
}
