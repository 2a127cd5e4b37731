import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { recognize } from "@/lib/model/basic/recognize";
import { languagesIn } from "./languages-in";

const EXAMPLES = 10;
const DRAWS = 10;

const folder = process.argv[2];
if (!folder) throw new Error("Usage: npm run measure:intents -- <folder with massive.es.jsonl and massive.en.jsonl>");

const rowSchema = z.object({ text: z.string(), intent: z.string() });
type Row = z.infer<typeof rowSchema>;

/** One procedure an intent, known only by its examples; every other request is then asked. */
function measure(rows: Row[], seed: number) {
  const shuffled = rows
    .map((row) => ({ row, order: hash("sha1", `${seed} ${row.text}`) }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ row }) => row);
  const intents = [...new Set(rows.map(({ intent }) => intent))];
  const drawn = intents.map((intent) => shuffled.filter((row) => row.intent === intent).slice(0, EXAMPLES));
  const procedures = drawn.map(([first, ...rest]) => ({
    id: first?.intent,
    name: "",
    type: "structured",
    trigger: first?.text,
    examples: rest.map(({ text }) => text),
    steps: [],
  }));
  const definition = definitionSchema.parse({ name: "Intents", procedures });
  const seen = new Set(drawn.flat());
  const picks = rows
    .filter((row) => !seen.has(row))
    .map(({ text, intent }) => {
      const { candidates, sure } = recognize(definition, text);
      return { sure, place: candidates.findIndex(({ id }) => id === `procedure:${intent}`) };
    });
  const share = (holds: (pick: (typeof picks)[number]) => boolean) => (100 * picks.filter(holds).length) / picks.length;
  return {
    "right one first": share(({ place }) => place === 0),
    "started or offered": share(({ place }) => place >= 0),
    "started unasked": share(({ sure }) => sure),
    "wrong one started": share(({ sure, place }) => sure && place !== 0),
  };
}

console.log(`Share of requests, as the mean of ${DRAWS} draws of ${EXAMPLES} examples an intent`);
for (const language of languagesIn(folder, "massive")) {
  const lines = readFileSync(path.join(folder, `massive.${language}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const rows = lines.map((line) => rowSchema.parse(JSON.parse(line)));
  const means = new Map<string, number>();
  for (let seed = 1; seed <= DRAWS; seed++) {
    for (const [name, share] of Object.entries(measure(rows, seed)))
      means.set(name, (means.get(name) ?? 0) + share / DRAWS);
  }
  console.log(`${language}: ${[...means].map(([name, mean]) => `${name} ${mean.toFixed(1)}%`).join(", ")}`);
}
