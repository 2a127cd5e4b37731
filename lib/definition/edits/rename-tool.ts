import { isFields, mapValues } from "@/lib/definition/fields";
import { referencesIn, writeReference } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";

/** Fields that name a variable without braces. */
const BARE_FIELDS = ["from", "variable"];

/** Their keys are the author's own: an input called `tool` does not name a tool. */
const DATA_FIELDS = ["input", "value", "bind", "headers", "send"];
const DATA = "data";

/** Points every reference at a tool's new id: instructions, steps, `[tool id="…"]` and `results.<id>`. */
export function renameTool(draft: Definition, from: string, to: string): Definition {
  // An id holds nothing that a pattern would read as syntax.
  const resultPath = new RegExp(`(?<![\\w.-])(results(?:\\.|\\[["']))${from}(?![\\w-])`, "g");
  const inExpression = (text: string) => text.replace(resultPath, (_match, start) => start + to);

  // From the end, so that the places of the earlier ones still hold.
  const inReferences = (text: string) =>
    referencesIn(text)
      .filter(({ kind, id }) => kind === "tool" && id === from)
      .reduceRight(
        (body, found) => body.slice(0, found.from) + writeReference("tool", to) + body.slice(found.to),
        text,
      );

  function inText(text: string, key: string): string {
    if (key === "tool" || key === "tools") return text === from ? to : text;
    if (BARE_FIELDS.includes(key)) return inExpression(text);
    return inReferences(text.replace(/\{\{[^{}]*\}\}/g, inExpression));
  }

  function visit(value: unknown, key: string): unknown {
    if (typeof value === "string") return inText(value, key);
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (!isFields(value) || key === "parameters") return value;
    const isData = key === DATA || DATA_FIELDS.includes(key);
    return mapValues(value, (inner, name) => visit(inner, isData ? DATA : name));
  }
  return visit(draft, "") as Definition;
}
