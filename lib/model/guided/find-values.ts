import { z } from "zod";
import { localTime, localWeekday } from "@/lib/definition/opening-hours";
import type { Parameters } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import type { ModelContext } from "@/lib/engine/ports";
import { findValue } from "@/lib/engine/procedures/read-value";
import { wordsOf } from "@/lib/language/text";
import { parsedIfNested } from "@/lib/model/tasks/fill";
import type { Asker } from "./asker";
import { callsOf, clipped, dialogueOf, quoted, textOf } from "./conversation";
import { decide } from "./decide";

const MESSAGES_READ = 8;
const RESULTS_READ = 3;

export const VALUES_PROMPT = `You copy values out of a conversation with a customer.
Answer in JSON, with one key for each wanted value. Copy each exactly as it was written. Use null for any that was not given: never guess.

Customer: "Soy Luis Vega, quiero devolver el pedido 5521"
Wanted:
- order: Order number
- email: Email
- name: Name
{"order": "5521", "email": null, "name": "Luis Vega"}

Customer: "I'd like to change my order"
Wanted:
- order: Order number
- size: Size (one of: S, M, L)
{"order": null, "size": null}`;

/** A value to look for. With `options`, it is one of their values. */
export type Wanted = { name: string; about: string; type?: unknown; options?: { value: string; label: string }[] };

const optionsSchema = z.array(z.union([z.string(), z.number()]));

export const wantedFor = ({ properties = {} }: Parameters): Wanted[] =>
  Object.entries(properties).map(([name, property]) => ({
    name,
    about: [property.title, property.description].filter(Boolean).join(". ") || name,
    type: property.type,
    options: optionsSchema.safeParse(property.enum).data?.map((value) => ({ value: `${value}`, label: `${value}` })),
  }));

function describe({ name, about, type, options }: Wanted): string {
  const listed = options?.map(({ value, label }) => (value === label ? value : `${value} = ${label}`)).join(", ");
  const form = listed ? `one of: ${listed}` : (type === "array" || type === "object") && `${type}, as JSON text`;
  return `- ${name}: ${clipped(about, 300)}${form ? ` (${form})` : ""}`;
}

const isDate = (value: unknown) => /^\d{4}-\d\d-\d\d$/.test(`${value}`);

/** Whether a value comes from the words: all of its codes and numbers, and at least half of the rest. */
function isFrom(words: Set<string>, value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.values(value).every((inner) => isFrom(words, inner));
  if (typeof value === "boolean") return true;
  const own = wordsOf(String(value));
  const missing = own.filter((word) => !words.has(word));
  const isExact = missing.length === 0 || !(String(value).includes("@") || missing.some((word) => /\d/.test(word)));
  return own.length > 0 && isExact && missing.length <= own.length / 2;
}

/**
 * The wanted values that the conversation gives. A small model fills a gap with an invented value, so one that nobody
 * wrote and no tool returned is left out, and will be asked for.
 */
export async function findValues(asker: Asker, context: ModelContext, wanted: Wanted[]): Promise<Values> {
  const { history, scope } = context;
  if (wanted.length === 0) return {};
  const results = history
    .flatMap(callsOf)
    .flatMap(({ answers, result, args }) => [answers, args && result?.status === "success" ? result.body : undefined])
    .filter((found) => found !== undefined)
    .slice(-RESULTS_READ)
    .map((found) => `Found: ${clipped(JSON.stringify(found))}`);
  const today = `Today is ${localWeekday(scope.now, scope.timeZone)} ${localTime(scope.now, scope.timeZone).slice(0, 10)}.`;
  const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
  const answer = await asker.ask({
    system: VALUES_PROMPT,
    prompt: [today, ...results, ...dialogueOf(history, MESSAGES_READ), "Wanted:", ...wanted.map(describe)].join("\n"),
    schema: z.object(Object.fromEntries(wanted.map(({ name }) => [name, scalar]))),
    maxTokens: 100 + 60 * wanted.length,
  });

  const written = history.flatMap((message) => (message.role === "assistant" ? [] : textOf(message)));
  const words = new Set(wordsOf([...written, ...results].join("\n")));
  // With several dates, the last one written cannot stand in for each.
  const isOneDate = Object.values(answer ?? {}).filter(isDate).length === 1;
  async function vouched({ type, options, about }: Wanted, given: unknown): Promise<unknown> {
    if (options) return findValue({ expect: "choice", options }, given, scope)?.value;
    const value = parsedIfNested(given, type);
    if (typeof value === "boolean") {
      // A yes or a no leaves no words to look for.
      const question = `Has the customer clearly said ${value ? "yes" : "no"} to this: ${quoted(about, 300)}?`;
      return (await decide(asker, { ...context, questions: [question] }))?.[0] ? value : undefined;
    }
    if (isFrom(words, value)) return value;
    // «Mañana» and «dos» are given too, and code reads them more surely than the model.
    const expect = typeof value === "number" ? "number" : isDate(value) ? "date" : undefined;
    const read = expect ? written.map((text) => findValue({ expect, question: about }, text, scope)?.value) : [];
    return expect === "date" && isOneDate ? read.findLast(Boolean) : read.find((one) => one === value);
  }
  const values: Values = {};
  for (const one of wanted) {
    const given = answer?.[one.name] ?? null;
    const value = given === null ? undefined : await vouched(one, given);
    if (value !== undefined) values[one.name] = value;
  }
  return values;
}
