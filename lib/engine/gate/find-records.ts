import { type Fields, isFields, mapValues } from "@/lib/definition/fields";
import type { Values } from "@/lib/definition/template/render";
import type { Turn } from "@/lib/engine/turn";
import { stepsIn } from "@/lib/protocol/history";
import { amountOf, nameOf, optionsOf, withoutAmount, wordsOfKey } from "./record-fields";

/** `holder` says what kind of thing it is: the words of the nearest key above it that is not an id, or of its tool. */
type Found = { record: Fields; key: string; holder: string[]; ownerName?: string };

export type Seen = Pick<Turn, "state"> & { history?: Turn["history"]; reply?: Pick<Turn["reply"], "steps"> };

const MAX_DEPTH = 8;
/** A shorter id, such as 12, can be an order's and a product's at once. */
const DISTINCTIVE_LENGTH = 5;
const SAYS_NO_KIND = /\d|^(data|results?)$/;
const ID_WORD = /^(ids?|skus?)$/;

function* recordsIn(value: unknown, key: string, holder: string[], ownerName?: string, depth = 0): Generator<Found> {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return;
  if (isFields(value)) yield { record: value, key, holder, ownerName };
  const name = (isFields(value) && nameOf(value)) || ownerName;
  for (const [inner, child] of Object.entries(value)) {
    if (typeof child !== "object") continue;
    if (Array.isArray(value)) yield* recordsIn(child, "", holder, name, depth + 1);
    else yield* recordsIn(child, inner, SAYS_NO_KIND.test(inner) ? holder : wordsOfKey(inner), name, depth + 1);
  }
}

/** The newest answer to each different call of the conversation, newest first. */
function resultsSeen({ history = [], reply, state }: Seen): [tool: string, body: unknown][] {
  const earlier = stepsIn(history);
  const latest = new Map<string, [string, unknown]>();
  for (const { tool, args, result } of [...earlier, ...(reply?.steps ?? [])].flatMap(({ calls }) => calls).reverse()) {
    const call = JSON.stringify([tool, args]);
    if (args && result?.status === "success" && !latest.has(call)) latest.set(call, [tool, result.body]);
  }
  // A call holds only an excerpt of a long result, and the state holds each tool's latest whole.
  return [...Object.entries(state.results), ...latest.values()];
}

/** Whether the record is what the argument's value identifies, and not one that only refers to it. */
function identifies(argument: string, id: string, { record, key, holder }: Found): boolean {
  const words = wordsOfKey(argument);
  const things = words.filter((word) => !ID_WORD.test(word)).map((word) => word.replace(/e?s$/, ""));
  const isAbout = (others: string[]) => things.some((thing) => thing && others.some((word) => word.startsWith(thing)));
  const saysId = things.length < words.length;
  if ((key === id && (saysId || /\d/.test(id))) || String(record.id) === id || String(record.sku) === id) {
    return id.length >= DISTINCTIVE_LENGTH || (saysId && isAbout(holder));
  }
  // `item_id` is a record's own id in a list of items, while the `order_id` beside it only refers to another.
  return Object.entries(record).some(([field, value]) => {
    const own = typeof value !== "object" && String(value) === id ? wordsOfKey(field) : [];
    return own.some((word) => ID_WORD.test(word)) && isAbout(own) && isAbout(holder);
  });
}

function recordFor(argument: string, value: unknown, all: Found[]): unknown {
  if (Array.isArray(value)) return value.map((one) => recordFor(argument, one, all));
  if (isFields(value)) return mapValues(value, (one, name) => recordFor(name, one, all));
  if ((typeof value !== "string" && typeof value !== "number") || value === "") return undefined;
  const matches = all.filter((found) => identifies(argument, String(value), found));
  const [found] = matches;
  if (!found) return undefined;
  // A variant goes by its product's name.
  const record =
    nameOf(found.record) || !optionsOf(found.record) ? found.record : { name: found.ownerName, ...found.record };
  // What was paid and today's price may differ, and nothing says which is meant.
  const amounts = new Set(matches.flatMap((match) => amountOf(match.record) ?? []));
  return amounts.size > 1 ? withoutAmount(record) : record;
}

/** The arguments' shape, with each id replaced by its record in the tools' results. */
export function findRecords(turn: Seen, args: Values): Values {
  const all = resultsSeen(turn).flatMap(([tool, body]) => [...recordsIn(body, "", wordsOfKey(tool))]);
  return mapValues(args, (value, name) => recordFor(name, value, all));
}
