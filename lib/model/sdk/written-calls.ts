import { z } from "zod";
import { jsonObjectsIn } from "./json-objects-in";

const TAGS = ["<tool_call>", "<tools>", "<function_call>"];
const OPENING = new RegExp(`^(?:${TAGS.join("|")})\\s*(?:[[{]|$)`);
const callSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });
/** The tool's declaration copied from the prompt, with values where the parameters' schemas were. */
const filledDeclarationSchema = z
  .object({ function: z.object({ name: z.string(), parameters: z.object({ properties: z.unknown() }) }) })
  .transform(({ function: { name, parameters } }) => ({ name, arguments: parameters.properties }));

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
    end(): { text: string; calls: z.infer<typeof callSchema>[] } {
      if (!isCall) return { text: held, calls: [] };
      const objects = jsonObjectsIn(held);
      // Several declarations are a recital of the tools, not calls.
      const schema = objects.length === 1 ? callSchema.or(filledDeclarationSchema) : callSchema;
      return { text: "", calls: objects.flatMap((object) => schema.safeParse(object).data ?? []) };
    },
  };
}
