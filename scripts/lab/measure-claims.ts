import path from "node:path";
import { parseArgs } from "node:util";
import { checkClaims } from "@/lib/checks/claims/check-claims";
import { fail } from "../run";
import { airlineSamples, rejected, type Sample, spanishSamples } from "./claims/samples";
import { describeMachine, median, percentile } from "./figures";

const USAGE = `Usage: npm run measure:claims -- <folder with airline/> [--details <part>]

airline/ holds conversations.jsonl and policy.md.
--details prints each mistake in the parts whose name holds that text.`;

const ROUNDS = 20;

const outOf = (part: unknown[], whole: unknown[]) =>
  whole.length > 0 ? `${part.length} of ${whole.length} (${((100 * part.length) / whole.length).toFixed(1)}%)` : "";

function measure(samples: Sample[], showsDetails: boolean) {
  const truthful = samples.filter(({ isTrue }) => isTrue);
  const reporting = samples.filter(({ reports }) => reports.length > 0);
  const untrue = samples.filter(({ isTrue }) => !isTrue);
  const flagged = truthful.filter(({ turn, text }) => checkClaims(turn, text).length > 0);
  const stopped = reporting.filter((sample) => checkClaims(rejected(sample), sample.text).length > 0);
  const caught = untrue.filter(({ turn, text }) => checkClaims(turn, text).length > 0);

  if (showsDetails) {
    for (const { name, turn, text } of flagged)
      for (const { claim } of checkClaims(turn, text))
        console.log(`Flagged, ${name} (${claim.action}): ${claim.sentence.trim()}`);
    for (const sample of [...reporting, ...untrue])
      if (!stopped.includes(sample) && !caught.includes(sample)) console.log(`Missed, ${sample.name}: ${sample.text}`);
  }
  return {
    "Flagged as recorded": outOf(flagged, truthful),
    "Stopped after a rejection": outOf(stopped, reporting),
    "Untrue ones stopped": outOf(caught, untrue),
  };
}

/** Processor time, each round on a fresh copy of the conversation, as a new turn has. */
function millisecondsFor({ turn, text }: Sample): number {
  const copies = Array.from({ length: ROUNDS }, () => ({
    ...turn,
    ...structuredClone({ history: turn.history, steps: turn.steps }),
  }));
  const started = process.cpuUsage();
  for (const copy of copies) checkClaims(copy, text);
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000 / ROUNDS;
}

async function main() {
  const { values, positionals } = parseArgs({ options: { details: { type: "string" } }, allowPositionals: true });
  const [folder] = positionals;
  if (!folder) throw new Error(USAGE);
  // npm runs scripts from the project's root, wherever the command was typed.
  const airline = airlineSamples(path.resolve(process.env.INIT_CWD ?? ".", folder, "airline"));
  const spanish = ["tuned-1", "tuned-2", "tuned-3", "tuned-4", "held-out"].map(
    (part) => [`Spanish, ${part}`, spanishSamples(part)] as const,
  );
  const parts = [
    ["Airline, even tasks", airline.filter(({ isHeldOut }) => !isHeldOut)],
    ["Airline, odd tasks", airline.filter(({ isHeldOut }) => isHeldOut)],
    ["Airline, all", airline],
    ...spanish,
    ["Spanish, all", spanish.flatMap(([, samples]) => samples)],
  ] as const;
  const isDetailed = (name: string) => values.details !== undefined && name.includes(values.details);
  console.table(Object.fromEntries(parts.map(([name, samples]) => [name, measure(samples, isDetailed(name))])));
  if (values.details !== undefined) return;

  const times = airline.map(millisecondsFor);
  const [middle, high] = [median(times), percentile(times, 0.95)].map((ms) => ms.toFixed(2));
  console.log(`An airline reply takes ${middle} ms (median) and ${high} ms (95th percentile); ${describeMachine()}`);
}

await main().catch(fail);
