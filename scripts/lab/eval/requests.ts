import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { EvalLanguage } from "../languages-in";
import procedures from "./sets/procedures.json";
import type { Half } from "./trial";

const EXAMPLES = 10;
/** In each half: 4 requests for each of 20 procedures, and 20 that fit none. */
const EACH = 4;
const UNFITTING = 20;

export const readLines = <Row>(file: string, schema: z.ZodType<Row>): Row[] =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => schema.parse(JSON.parse(line)));

/** By row number, so that a request and its translation fall in the same half. */
export function shuffled<Row>(rows: Row[]): Row[] {
  const keyed = rows.map((row, index) => ({ row, key: createHash("sha256").update(`${index}`).digest("hex") }));
  return keyed.sort((a, b) => a.key.localeCompare(b.key)).map(({ row }) => row);
}

export const halfOf = <Row>(rows: Row[], half: Half, size: number) =>
  half === "tuned" ? rows.slice(0, size) : rows.slice(size, 2 * size);

/**
 * An agent with a procedure for every intent of seven of MASSIVE's scenarios, and requests for it. Its examples come
 * from other rows, and the requests that fit none from the other 40 intents.
 */
export function routingSet(folder: string, language: EvalLanguage, half: Half) {
  const file = path.join(folder, "intents", `massive.${language}.jsonl`);
  const rows = shuffled(readLines(file, z.object({ text: z.string(), intent: z.string() })));
  const jobs = Object.entries(procedures).map(([intent, wordings], index) => {
    const texts = rows.filter((row) => row.intent === intent).map(({ text }) => text);
    const [name = "", trigger = ""] = wordings[language];
    // An admin's ids are generated, so these give nothing away either.
    const asked = texts.splice(EXAMPLES / 2, 2 * EACH);
    return { id: `p${index + 1}`, name, trigger, examples: texts.slice(0, EXAMPLES), asked };
  });
  const unfitting = rows.filter(({ intent }) => !(intent in procedures));
  const requests: { text: string; expected?: string }[] = [
    ...jobs.flatMap(({ id, asked }) => halfOf(asked, half, EACH).map((text) => ({ text, expected: id }))),
    ...halfOf(unfitting, half, UNFITTING).map(({ text }) => ({ text })),
  ];
  return { procedures: jobs.map(({ asked: _asked, ...procedure }) => procedure), requests };
}

export type RoutingSet = ReturnType<typeof routingSet>;
