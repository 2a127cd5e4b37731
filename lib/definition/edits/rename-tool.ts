import type { Definition } from "../schema/definition";
import { isFields } from "./merge";

/** Fields that name a variable without braces. */
const BARE_FIELDS = ["from", "variable"];

/** Points every reference at a tool's new id: instructions, steps, `[tool id="…"]` and `results.<id>`. */
export function renameTool(draft: Definition, from: string, to: string): Definition {
  // An id holds nothing that a pattern would read as syntax.
  const resultPath = new RegExp(`(?<![\\w.-])(results(?:\\.|\\[["']))${from}(?![\\w-])`, "g");
  const inExpression = (text: string) => text.replace(resultPath, (_match, start) => start + to);

  function inText(text: string, key: string): string {
    if (key === "tool" || key === "tools") return text === from ? to : text;
    if (BARE_FIELDS.includes(key)) return inExpression(text);
    return text.replace(/\{\{[^{}]*\}\}/g, inExpression).replaceAll(`[tool id="${from}"]`, () => `[tool id="${to}"]`);
  }

  function visit(value: unknown, key: string): unknown {
    if (typeof value === "string") return inText(value, key);
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (!isFields(value) || key === "parameters") return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, visit(inner, name)]));
  }
  return visit(draft, "") as Definition;
}
