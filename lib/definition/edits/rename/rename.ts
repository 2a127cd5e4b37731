import { z } from "zod";
import { type Problem, problem } from "@/lib/definition/problem";
import { idSchema } from "@/lib/definition/schema/common";
import type { Definition } from "@/lib/definition/schema/definition";
import { isBuiltIn } from "@/lib/definition/schema/tool";
import { argumentsOf } from "@/lib/definition/validation/names";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { renameParameter, whyNotParameter } from "./rename-parameter";
import { renameTool } from "./rename-tool";
import { findVariable, renameVariable, whyNotNamed } from "./rename-variable";

export const renameSchema = z.strictObject({
  kind: z.enum(["variable", "parameter", "tool"]),
  from: z.string().min(1).max(200).describe("Its name now. For a tool, its id."),
  to: z.string().min(1).max(64),
  tool: idSchema.optional().describe("For a parameter: the id of its tool."),
  procedure: idSchema
    .optional()
    .describe("For a variable: the id of a procedure that uses it. Without it, that name changes in the whole agent."),
});
export type Rename = z.infer<typeof renameSchema>;

/** Why a rename would lose or merge something, if it would. `path` is a field of the rename. */
export function renameProblem(draft: Definition, { kind, from, to, ...owner }: Rename): Problem | undefined {
  const { renames } = texts.definition;
  const ofNewName = (message?: Localized) => (message && from !== to ? problem("to", message) : undefined);
  const toolWith = (id?: string) => draft.tools.find((tool) => tool.id === id);

  if (kind === "variable") {
    const { procedure } = owner;
    if (procedure && !draft.procedures.some(({ id }) => id === procedure))
      return problem("procedure", texts.definition.steps.noSuchProcedure({ id: procedure }));
    const found = findVariable(draft, from, procedure);
    if (found.writes.length + found.reads.length === 0) return problem("from", renames.noVariable({ name: from }));
    return ofNewName(whyNotNamed(found, to));
  }

  const [path, id = ""] = kind === "tool" ? ["from", from] : ["tool", owner.tool];
  const tool = toolWith(id);
  if (!tool) return problem(path, texts.definition.steps.noSuchTool({ tool: id }));
  if (kind === "parameter") {
    if (argumentsOf(tool).includes(from)) return ofNewName(whyNotParameter(draft, tool, from, to));
    return problem("from", texts.definition.steps.noSuchParameter({ label: tool.label || id, name: from }));
  }
  if (!idSchema.safeParse(to).success) return ofNewName(renames.badTool);
  return ofNewName(toolWith(to) || isBuiltIn(to) ? texts.agents.idInUse({ id: to }) : undefined);
}

/** Renames something along with all that refers to it. Nothing is checked here: ask `renameProblem` first. */
export function withRename(draft: Definition, { kind, from, to, tool = "", procedure }: Rename): Definition {
  if (kind === "tool") return renameTool(draft, from, to);
  return kind === "parameter" ? renameParameter(draft, tool, from, to) : renameVariable(draft, from, to, procedure);
}

export const undoing = (renames: Rename[]): Rename[] =>
  renames.map((rename) => ({ ...rename, from: rename.to, to: rename.from })).reverse();
