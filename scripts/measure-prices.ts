import { cpus } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { languages } from "@/lib/protocol/language";
import { judge, type PricedReply, readPricedReplies } from "./prices/airline";
import { isRead, type Labelled, readPriceRows, readSentences } from "./prices/spellings";
import { LIST_ROWS, time } from "./prices/timing";

const USAGE = `Usage: npm run measure:prices -- <folder with airline/ and prices/> [--details]

airline/ holds conversations.jsonl and policy.md; prices/ holds price-parser.jsonl and sentences.{es,en}.json.
--details prints each flagged reply and each unread price.`;

const SEEDS = 50;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const outOf = (part: number, whole: number) => `${part} of ${whole} (${percent(part / whole)})`;
const ms = (value: number) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;

async function reportReplies(name: string, replies: PricedReply[], details = false) {
  const { flagged, caught } = await judge(replies, SEEDS);
  const mean = caught.reduce((sum, share) => sum + share) / SEEDS;
  const range = `${percent(Math.min(...caught))} to ${percent(Math.max(...caught))}`;
  console.log(`${name}: flags ${outOf(flagged.length, replies.length)}; catches ${percent(mean)} (${range} by seed)`);
  if (details)
    for (const { name, stopped, text } of flagged) console.log(`\n--- ${name}: ${stopped.join(" ")}\n${text}`);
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
  const replies = readPricedReplies(inside("airline"));

  const { firstCheck, readList, median, p95, slowest } = await time(replies);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
  console.log(`Cold: the first check takes ${ms(firstCheck)}, and reading a list of ${LIST_ROWS} rows ${ms(readList)}`);
  console.log(`Warm, with that list: median ${ms(median)}, 95th percentile ${ms(p95)}, slowest ${ms(slowest)}\n`);

  reportReading("Price strings", readPriceRows(inside("prices")), values.details);
  for (const language of languages) {
    reportReading(`Sentences (${language})`, readSentences(inside("prices"), language), values.details);
  }

  console.log();
  await reportReplies(
    "Airline, even tasks",
    replies.filter(({ isHeldOut }) => !isHeldOut),
  );
  await reportReplies(
    "Airline, odd tasks",
    replies.filter(({ isHeldOut }) => isHeldOut),
  );
  await reportReplies("Airline, all", replies, values.details);
}

await main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
