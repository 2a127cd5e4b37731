import { setTimeout as sleep } from "node:timers/promises";
import { publishAgent } from "@/e2e/support/api";
import { MAX_BODY_LENGTH } from "@/lib/definition/schema/procedure";
import { median, printHeader, printRow, verdict } from "../figures";
import { inParallel } from "../in-parallel";
import { benchAgent } from "./agent";
import { type Chatter, type Timing, withHistory } from "./chatters";
import type { BenchRig } from "./rig";

const CONVERSATIONS = 60;
const AT_ONCE = 20;
const ROUNDS = 3;

const prepare = (create: () => Promise<Chatter>) =>
  inParallel(CONVERSATIONS, AT_ONCE, async () => withHistory(await create()));

/** One turn at a time, with the groups in alternation, so that other load on the machine affects them all alike. */
async function medians(groups: Chatter[][], of: keyof Timing): Promise<number[]> {
  const times = groups.map((): number[] => []);
  for (let turn = 0; turn < CONVERSATIONS; turn++) {
    for (const [index, group] of groups.entries()) {
      const timing = await group[turn % group.length]?.turn();
      if (timing) times[index]?.push(timing[of]);
    }
  }
  return times.map(median);
}

async function turnsASecond(chatters: Chatter[]): Promise<number> {
  const started = performance.now();
  await inParallel(chatters.length, AT_ONCE, async (index) => chatters[index] && withHistory(chatters[index], 6));
  return (chatters.length * 3) / ((performance.now() - started) / 1000);
}

function compare(what: string, unit: string, [ours = 0, theirs = 0]: number[], bound: "≤" | "≥", target: number) {
  const ratio = ours / theirs;
  const met = bound === "≤" ? ratio <= target : ratio >= target;
  const figures = [ours, theirs].map((value) => value.toFixed(1) + unit);
  printRow(what, ...figures, ratio.toFixed(3), verdict(`${bound} ${target}`, met));
}

export async function measureAgainstBaseline(rig: BenchRig): Promise<void> {
  printHeader("Against the baseline", "", "Cauce", "Baseline", "Ratio", "Target");
  const rates: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    rates[0]?.push(await turnsASecond(await prepare(rig.cauce)));
    rates[1]?.push(await turnsASecond(await prepare(rig.baseline)));
  }
  compare("Turns a second", "", rates.map(median), "≥", rig.databaseUrl ? 0.8 : 0.5);

  const groups = [await prepare(rig.cauce), await prepare(rig.baseline)];
  rig.model.script.pace = (token) => (token === 0 ? sleep(300) : undefined);
  compare("Time to the first sentence", " ms", await medians(groups, "firstSentence"), "≤", 1.02);
  rig.model.script.pace = undefined;
}

export async function measureLargeTurns(rig: BenchRig): Promise<void> {
  printHeader("Against the usual turn", "", "This turn", "Usual", "Ratio", "Target");
  const largeId = await publishAgent(rig.api, benchAgent(MAX_BODY_LENGTH));
  const usual = await prepare(rig.cauce);
  const long = await withHistory(await rig.cauce(), 1000);
  const large = await prepare(() => rig.cauce(largeId));
  const entered = await inParallel(CONVERSATIONS, 1, async () => {
    const chatter = await withHistory(await rig.cauce(largeId), 18);
    rig.model.script.enterNext = "p0";
    return withHistory(chatter, 2);
  });
  const [base = 0, ...times] = await medians([usual, [long], large, entered], "whole");
  const names = ["After 1,000 messages", "With 50,000-character bodies", "With one of them loaded"];
  for (const [index, name] of names.entries()) compare(name, " ms", [times[index] ?? 0, base], "≤", 1.5);
}
