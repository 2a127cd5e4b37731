// «Son 199» and "the lamp is 199" have no word of money, so the customer's question has to tell.

import { type Figure, opensOtherRange } from "./classify";
import { anyOf, behind, slowToCompile, wordIn } from "./patterns";
import { fold } from "./terms";

const ASKS_PRICE = anyOf("asksPrice");
const ASKS_OTHER = anyOf("asksOther");
const IDENTIFIES = slowToCompile(String.raw`\b${wordIn("identifiers")}\b[^.,\n]*$`);
const copulaBefore = behind(String.raw`\b${wordIn("copulas")}(?: ${wordIn("roughly")}){0,2} |[a-z)](?::| -) `);
const SMALLEST = 10;

/** `maybe`: it is a price only if it is said of something that has one. */
export function barePrice(
  folded: string,
  { kind, start, end, value }: Figure,
  question: string,
): "yes" | "maybe" | undefined {
  if (kind !== "bare" || !(value >= SMALLEST) || !copulaBefore(folded, start) || /[-/]/.test(folded[end] ?? ""))
    return undefined;
  if (opensOtherRange(folded, value, end)) return undefined;
  const asked = fold(question);
  if (ASKS_OTHER.test(asked) || IDENTIFIES.test(folded.slice(Math.max(0, start - 40), start))) return undefined;
  // A number after a label ("Size: 42") may be any attribute, even when the customer asked for a price.
  if (ASKS_PRICE.test(asked) && !/[:-]/.test(folded[start - 2] ?? "")) return "yes";
  return ASKS_OTHER.test(folded.slice(Math.max(0, start - 300), start)) ? undefined : "maybe";
}
