import { unusedName } from "@/lib/definition/identifier";
import { type PlanName, plans } from "@/lib/definition/plans";
import type { Definition } from "@/lib/definition/schema/definition";
import { instructionSchema } from "@/lib/definition/schema/instruction";
import { builtInToolIds, type Tool } from "@/lib/definition/schema/tool";

/** `confirm` is the question of a card to put in front of the tool. */
type ToolPick = { tool: Tool; confirm?: string };

/** Every plan has consent cards, so no plan leaves an imported write unguarded. */
export const importedCardOn = (plan: PlanName) => (plans[plan].cards.includes("confirm") ? "confirm" : "consent");

/** Adds the tools, numbering any id that is taken, each with an instruction for its card. */
export function withImportedTools(draft: Definition, picks: ToolPick[], plan: PlanName): Definition {
  const tools = [...draft.tools];
  const instructions = [...draft.instructions];
  for (const { tool, confirm } of picks) {
    const id = unusedName(tool.id, [...builtInToolIds, ...tools.map((other) => other.id)]);
    tools.push({ ...tool, id });
    if (confirm === undefined) continue;
    const name = tool.label || id;
    const action = { type: importedCardOn(plan), message: confirm };
    instructions.push(
      instructionSchema.parse({ name, content: "", trigger: "INTENT", condition: name, tools: [id], action }),
    );
  }
  return { ...draft, tools, instructions };
}
