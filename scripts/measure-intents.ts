import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { rankTasks } from "@/lib/model/basic/recognize";
import { languages } from "@/lib/protocol/language";

const EXAMPLES = 10;
const DRAWS = 10;

const folder = process.argv[2];
if (!folder) throw new Error("Usage: npm run measure:intents -- <folder with massive.es.jsonl and massive.en.jsonl>");

const rowSchema = z.object({ text: z.string(), intent: z.string() });
type Row = z.infer<typeof rowSchema>;

/** One procedure an intent, known only by its examples; every other request is then asked. */
function accuracy(rows: Row[], seed: number): number {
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
  const asked = rows.filter((row) => !seen.has(row));
  return (
    asked.filter(({ text, intent }) => rankTasks(definition, text)[0]?.item.id === `procedure:${intent}`).length /
    asked.length
  );
}

for (const language of languages) {
  const lines = readFileSync(path.join(folder, `massive.${language}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const rows = lines.map((line) => rowSchema.parse(JSON.parse(line)));
  const scores = Array.from({ length: DRAWS }, (_, draw) => 100 * accuracy(rows, draw + 1));
  const mean = scores.reduce((sum, score) => sum + score) / DRAWS;
  console.log(
    `${language}: ${mean.toFixed(1)}% (${Math.min(...scores).toFixed(1)} to ${Math.max(...scores).toFixed(1)} over ${DRAWS} draws)`,
  );
}
