import path from "node:path";
import { parseArgs } from "node:util";
import { describeMachine, printHeader, printRow } from "./figures";
import { languagesIn } from "./languages-in";
import { type Judged, judge, type PricedReply, quotesDollars, readReplies } from "./prices/airline";
import { swapPrices, type Trial } from "./prices/retail";
import { isRead, type Labelled, readPriceRows, readSentences } from "./prices/spellings";
import { time } from "./prices/timing";

const USAGE = `Usage: npm run measure:prices -- <folder with airline/, retail/ and prices/> [--details]

airline/ holds conversations.jsonl and policy.md, retail/ holds db.json, and prices/
holds price-parser.jsonl and sentences.{es,en}.json.
--details prints each unread price, and each failure that is not held out.`;

const SEEDS = 50;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const outOf = (part: number, whole: number) => `${part} of ${whole} (${percent(part / whole)})`;
const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

function reportReplies(name: string, replies: Judged[]) {
  const flagged = replies.filter(({ stopped }) => stopped.length > 0);
  const altered = replies.filter(({ caught }) => caught.length > 0);
  const bySeed = Array.from(
    { length: SEEDS },
    (_, seed) => altered.filter(({ caught }) => caught[seed]).length / altered.length,
  );
  const mean = bySeed.reduce((sum, share) => sum + share) / SEEDS;
  const range = `${percent(Math.min(...bySeed))} to ${percent(Math.max(...bySeed))}`;
  printRow(
    name,
    outOf(flagged.length, replies.length),
    altered.length > 0 ? `${percent(mean)} (${range} by seed)` : "",
  );
}

async function reportAirline(replies: PricedReply[], details = false) {
  const judged = await judge(replies, SEEDS);
  const priced = judged.filter(quotesDollars);
  printHeader("Airline", "Replies", "Flagged", "Alterations caught");
  reportReplies(
    "With dollars, even tasks",
    priced.filter(({ isHeldOut }) => !isHeldOut),
  );
  reportReplies(
    "With dollars, odd tasks",
    priced.filter(({ isHeldOut }) => isHeldOut),
  );
  reportReplies("With dollars, all", priced);
  reportReplies(
    "With no dollars",
    judged.filter((reply) => !quotesDollars(reply)),
  );
  for (const { name, stopped, text, isHeldOut } of details ? judged : [])
    if (stopped.length > 0 && !isHeldOut) console.log(`\n--- ${name}: ${stopped.join(" ")}\n${text}`);
}

function reportSwaps(name: string, trials: Trial[]) {
  const [caught, passing] = [trials.filter(({ isCaught }) => isCaught), trials.filter(({ passes }) => passes)];
  printRow(name, outOf(caught.length, trials.length), outOf(passing.length, trials.length));
}

async function reportRetail(folder: string, details = false) {
  const trials = await swapPrices(folder);
  const [tuning, heldOut] = [false, true].map((part) => trials.filter(({ isHeldOut }) => isHeldOut === part)) as [
    Trial[],
    Trial[],
  ];
  printHeader("Retail", "Trials", "Swaps caught", "Right replies passed");
  reportSwaps("Tuned on", tuning);
  reportSwaps("Held out", heldOut);
  for (const key of ["language", "source"] as const)
    for (const value of new Set(heldOut.map((trial) => trial[key])))
      reportSwaps(
        `Held out: ${value}`,
        heldOut.filter((trial) => trial[key] === value),
      );
  reportSwaps("Names translated by the reply", await swapPrices(folder, true));
  for (const { source, right, swapped, passes, isCaught } of details ? tuning : []) {
    if (!passes) console.log(`Stopped (${source}): ${JSON.stringify(right)}`);
    if (!isCaught) console.log(`Missed (${source}): ${JSON.stringify(swapped)}`);
  }
}

async function reportTimes(replies: PricedReply[]) {
  const { large, perReply } = await time(replies);
  console.log(describeMachine());
  printHeader("Time per airline reply", "Replies", "Mean", "Median", "95th percentile");
  for (const [name, { mean, median, p95 }] of Object.entries(perReply)) printRow(name, ms(mean), ms(median), ms(p95));
  printHeader("Large work", "Work", "Time", "Longest hold of the event loop");
  for (const [name, { total, hold }] of large) printRow(name, ms(total), ms(hold));
  console.log();
}

function reportReading(name: string, rows: Labelled[], details = false) {
  const unread = rows.filter((row) => !isRead(row));
  console.log(`${name}: reads ${outOf(rows.length - unread.length, rows.length)}`);
  if (details) for (const { text, value } of unread) console.log(`  ${value} in: ${text}`);
}

async function main() {
  const { values, positionals } = parseArgs({ options: { details: { type: "boolean" } }, allowPositionals: true });
  const [folder] = positionals;
  if (!folder) throw new Error(USAGE);
  // npm runs scripts from the project's root, wherever the command was typed.
  const inside = (name: string) => path.resolve(process.env.INIT_CWD ?? ".", folder, name);
  const all = readReplies(inside("airline"));
  await reportTimes(all);

  reportReading("Price strings", readPriceRows(inside("prices")), values.details);
  for (const language of languagesIn(inside("prices"), "sentences")) {
    reportReading(`Sentences (${language})`, readSentences(inside("prices"), language), values.details);
  }

  await reportAirline(all, values.details);
  await reportRetail(inside("retail"), values.details);
}

await main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
