import { referencesIn, writeReference } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import { mapCalls } from "./map-calls";
import { mapNames } from "./map-names";

/** Gives a tool a new id, and points at it every instruction, step, `[tool id="…"]` and `results.<id>`. */
export function renameTool(draft: Definition, from: string, to: string): Definition {
  const renamed = (id: string) => (id === from ? to : id);
  // From the end, so that the places of the earlier ones still hold.
  const inBody = (text: string) =>
    referencesIn(text)
      .filter(({ kind, id }) => kind === "tool" && id === from)
      .reduceRight(
        (body, found) => body.slice(0, found.from) + writeReference("tool", to) + body.slice(found.to),
        text,
      );

  const inPaths = mapNames(draft, { read: ([root, key]) => [root, root === "results" && key === from ? to : key] });
  const { tools, instructions, procedures } = mapCalls(inPaths, from, (step) => ({ ...step, tool: to }));
  return {
    ...inPaths,
    tools: tools.map((tool) => ({ ...tool, id: renamed(tool.id) })),
    instructions: instructions.map((item) => ({ ...item, tools: item.tools.map(renamed) })),
    procedures: procedures.map((item) => (item.type === "free" ? { ...item, body: inBody(item.body) } : item)),
  };
}
