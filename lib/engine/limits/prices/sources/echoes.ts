import { wordsOf } from "@/lib/definition/words";
import type { ModelCall } from "../../../history";
import { findFigures } from "../reading/find-figures";
import { plainText } from "../reading/plain-text";
import { type IsEcho, TOKEN } from "./data";

/** An input that only narrows a search: a product may really cost what the customer gave as their ceiling. */
const NARROWS = /max|min|budget|presupuesto|limit|hasta|desde|quantity|qty|cantidad|count$|page|id$/i;
const QUOTED_WORDS = 4;

const valuesIn = (text: string) =>
  findFigures(plainText(text)).flatMap(({ value, asDecimal }) => (asDecimal ? [value, asDecimal] : [value]));

function inputsOf({ input, args, answers }: ModelCall): { name: string; value: number }[] {
  const inputs: { name: string; value: number }[] = [];
  // What the tool was sent is what it can repeat.
  JSON.stringify([args ?? input, answers], (name, value: unknown) => {
    if (typeof value === "number") inputs.push({ name, value: Math.abs(value) });
    if (typeof value === "string" && !TOKEN.test(value))
      inputs.push(...valuesIn(value).map((each) => ({ name, value: each })));
    return value;
  });
  return inputs;
}

/** Each run of a few words that holds a digit. */
function phrasesOf(text: string): string[] {
  const words = wordsOf(text);
  const phrases = words.map((_, index) => words.slice(index, index + QUOTED_WORDS).join(" "));
  return phrases.slice(0, Math.max(1, words.length - QUOTED_WORDS + 1)).filter((phrase) => /\d.* | .*\d/.test(phrase));
}

/** Follows a conversation in order, to tell what a tool knows from what it was told. */
export function trackEchoes() {
  const said = new Set<number>();
  const messages: { text: string; values: number[] }[] = [];
  /** The customer's numbers that some tool was sent, and so may have stored. */
  const planted = new Set<number>();
  const echoed = new Set<number>();

  function quotes(value: number, text: string | undefined): boolean {
    if (text === undefined || !said.has(value)) return false;
    const phrases = new Set(
      messages.flatMap((message) => (message.values.includes(value) ? phrasesOf(message.text) : [])),
    );
    return phrasesOf(text).some((phrase) => phrases.has(phrase));
  }

  return {
    hear(text: string): void {
      const values = valuesIn(text);
      for (const value of values) said.add(value);
      messages.push({ text, values });
    },

    inResultOf(call: ModelCall): IsEcho {
      const inputs = inputsOf(call);
      for (const { value } of inputsOf({ ...call, input: undefined, args: undefined })) said.add(value);
      for (const { name, value } of inputs) if (said.has(value) && !NARROWS.test(name)) planted.add(value);
      return (value, { name, text }) => {
        const isEcho =
          planted.has(value) ||
          inputs.some((input) => input.value === value && (!NARROWS.test(input.name) || input.name === name || text)) ||
          quotes(value, text);
        if (isEcho) echoed.add(value);
        return isEcho;
      };
    },

    /** For variables and kept results, which are copies of what the calls returned. */
    inCopies: ((value, { text }) => echoed.has(value) || planted.has(value) || quotes(value, text)) as IsEcho,
  };
}
