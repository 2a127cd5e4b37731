import { z } from "zod";
import { isFields } from "@/lib/definition/fields";
import { jsonObjectsIn } from "./json-objects-in";

const TAGS = ["<tool_call>", "<tools>", "<function_call>"];
const OPENING = new RegExp(`^(?:${TAGS.join("|")})\\s*(?:[[{]|$)`);

type WrittenCall = { name: string; arguments?: unknown };

const fields = z.record(z.string(), z.unknown());
const namedSchema = z.looseObject({ name: z.string(), parameters: fields.optional() });
const writtenSchema = namedSchema.or(z.object({ function: namedSchema }).transform((wrapped) => wrapped.function));

/** A declaration describes each parameter with an object, so anything else in its place is a value. */
const isFilledIn = (given: unknown) =>
  isFields(given) && Object.values(given).some((value) => value !== null && !isFields(value));

/** A model also recites the tools from its prompt, in the same tags, and that must run nothing. */
function callsIn(text: string): WrittenCall[] {
  const objects = jsonObjectsIn(text);
  return objects.flatMap((object): WrittenCall | [] => {
    const written = writtenSchema.safeParse(object).data;
    if (!written) return [];
    const { name, description, parameters } = written;
    const isDeclaration = description !== undefined || parameters?.type === "object" || parameters?.properties;
    if (isDeclaration) {
      const given = written.arguments ?? parameters?.properties;
      return objects.length === 1 && isFilledIn(given) ? { name, arguments: given } : [];
    }
    const given = written.arguments ?? parameters;
    // Prompts list the tools in `<tools>`, so a name there needs more to be a call.
    const isListed = text.startsWith("<tools>") && written.arguments === undefined && !isFilledIn(given);
    return isListed ? [] : { name, arguments: given };
  });
}

const couldOpen = (line: string) => OPENING.test(line) || TAGS.some((tag) => tag.startsWith(line));

/**
 * A small model often writes a call in tags that its server does not parse, and the customer would read the raw JSON.
 * From a line that opens such a call, the text is withheld and read as calls. A tag inside a sentence stays text.
 */
export function createWrittenCalls() {
  let held = "";
  let startsLine = true;
  let isCall = false;

  return {
    push(delta: string): string {
      let visible = "";
      for (const piece of delta.split(/(?<=\n)/).filter(Boolean)) {
        held += piece;
        if (isCall) continue;
        if (startsLine && couldOpen(held)) {
          isCall = /[[{]/.test(held);
          continue;
        }
        visible += held;
        startsLine = held.endsWith("\n");
        held = "";
      }
      return visible;
    },
    end: () => (isCall ? { text: "", calls: callsIn(held) } : { text: held, calls: [] }),
  };
}
