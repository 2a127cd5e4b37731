import { z } from "zod";
import { requirePart } from "@/lib/assistants/operations/not-among";
import { withPart } from "@/lib/definition/edits/merge";
import { isFields, mapValues } from "@/lib/definition/fields";
import { problem } from "@/lib/definition/problem";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";
import { defineEdit } from "./define-edit";

export const replaceText = defineEdit({
  name: "replace_text",
  description: "Change a few words of a long text, such as the prompt or a procedure, without sending all of it again.",
  input: z.strictObject({
    part: z.string().max(100).describe("prompt, instructions.<id>, procedures.<id> or tools.<id>."),
    find: z.string().min(1).describe("Exact text that occurs once in that part."),
    replaceWith: z.string(),
  }),
  apply(draft, { part, find, replaceWith }) {
    let found = 0;
    function visit(value: unknown, key = ""): unknown {
      if (Array.isArray(value)) return value.map((item) => visit(item));
      if (isFields(value)) return mapValues(value, visit);
      if (typeof value !== "string" || key === "id") return value;
      const pieces = value.split(find);
      found += pieces.length - 1;
      return pieces.join(replaceWith);
    }
    const replaced = visit(requirePart(draft, part));
    if (found === 1) return withPart(draft, part, replaced);
    throw invalid([problem("find", texts.assistants.mustOccurOnce({ found, part }))]);
  },
});
