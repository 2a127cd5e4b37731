import type { KnownVariable } from "@/components/editor/template/step-scope";
import { identifierFrom } from "@/lib/definition/identifier";
import type { Property } from "@/lib/definition/schema/tool";
import { bareExpression, reservedNames } from "@/lib/definition/template/render";
import { wordsOf } from "@/lib/language/text";
import { fillerWords } from "@/lib/language/words";

const MAX_WORDS = 3;

const keywordsOf = (text: string) =>
  wordsOf(text.replace(/\{\{.*?\}\}/g, "").replace(/(?<=\p{Ll})\p{Lu}/gu, " $&")).filter(
    (word) => !fillerWords.has(word),
  );

/** The answer to «¿Cuál es tu número de pedido?» is saved as `numero_pedido`. */
export function nameForAnswer(question: string, taken: string[]): string {
  // What comes before the question itself is a greeting or an apology.
  const asked = /[^.!?¿]*\?/.exec(question.replace(/\{\{.*?\}\}/g, ""))?.[0] ?? question;
  return identifierFrom(keywordsOf(asked).slice(0, MAX_WORDS).join(" "), [...taken, ...reservedNames, "error"]);
}

const takesOneValue = ({ type }: Property) =>
  type !== undefined && ![type].flat().some((each) => each === "object" || each === "array");

const isWhole = ({ sample }: KnownVariable) => typeof sample === "object" && sample !== null;

/** The variable that a tool's parameter starts out as: the one that has its name, or else the words of its title or name. */
export function variableFor(name: string, property: Property, known: KnownVariable[]): string | undefined {
  // A result with no sample yet is most likely a whole record too.
  const fitting = known.filter(
    (variable) => !takesOneValue(property) || !(variable.sample === undefined ? variable.isResult : isWhole(variable)),
  );
  const wanted = [property.title ?? "", name].map((text) => keywordsOf(text).join()).filter(Boolean);
  const match =
    fitting.find((variable) => variable.name === name) ??
    fitting.find((variable) => wanted.includes(keywordsOf(variable.name).join())) ??
    // The nearest field such as `line.product_id`. A name of one word, such as `id`, could be anything's.
    fitting.findLast((variable) => keywordsOf(name).length > 1 && variable.name.endsWith(`.${name}`));
  return match?.name;
}

/** Whether an input hands a whole record or list to a parameter that takes one value, which the tool would refuse. */
export function isTooMuch(input: unknown, property: Property, known: KnownVariable[]): boolean {
  if (typeof input !== "string" || !input.includes("{{") || !takesOneValue(property)) return false;
  return known.some((variable) => variable.name === bareExpression(input) && isWhole(variable));
}
