import { z } from "zod";
import { type ArgumentFault, checkArguments } from "@/lib/definition/arguments";
import { cardSupplied, declaredArguments } from "@/lib/definition/model-arguments";
import { newId } from "@/lib/definition/new-id";
import { problem } from "@/lib/definition/problem";
import { writtenVariables } from "@/lib/definition/procedures/variables";
import { callResultSchema } from "@/lib/definition/schema/parts";
import type { Values } from "@/lib/definition/template/render";
import { bindArguments } from "@/lib/engine/gate/freeze";
import { wordRecord } from "@/lib/engine/gate/word-record";
import type { ToolResult } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import { initialState } from "@/lib/engine/state";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";
import type { RecordField } from "@/lib/protocol/records";
import { createToolRunner } from "@/lib/tools/create-tool-runner";
import type { Admin } from "@/lib/workspaces/actor";
import { loadSecrets } from "@/lib/workspaces/secrets/list-secrets";
import { requireItem } from "./edit-items";
import { loadAgent } from "./load-agent";

const values = z.record(z.string(), z.unknown());

export const trialSchema = z.strictObject({
  args: values.default({}),
  /** Stand-ins for what a conversation would hold: `user`, `results`, and the variables of procedures and of the host page. */
  variables: z.looseObject({ user: values.optional(), results: values.optional() }).default({}),
});
export type Trial = z.infer<typeof trialSchema>;

/** `args` are the ones that were sent, with `bind` applied. `fields` are a record tool's, as the team would read them. */
export type TrialResult = ToolResult & { args: Values; fields?: RecordField[]; ms: number };
export const trialResultSchema = callResultSchema.extend({
  args: values,
  fields: z.array(z.object({ name: z.string(), label: z.string(), text: z.string() })).optional(),
  ms: z.number(),
});

const untrusted = (expression: string) =>
  problem(`variables.${expression}`, texts.agents.trial.needsValue({ placeholder: `{{${expression}}}` }));

/** A fault in arguments that a person filled in, which were sent as the field `under`. */
export function argumentProblem({ name, message }: ArgumentFault, args: Values, under: string) {
  const path = name ? `${under}.${name}` : under;
  if (name && !Object.hasOwn(args, name)) return problem(path, texts.agents.trial.required);
  return problem(path, texts.agents.trial.invalid({ message }));
}

/** Really calls a tool of the draft, with no cards: the admin is the one asking. No record is stored. */
export async function tryTool(
  admin: Admin,
  agentId: string,
  toolId: string,
  trial: Trial,
  language: Language,
): Promise<TrialResult> {
  const { draft: definition } = await loadAgent(admin, agentId);
  const tool = requireItem(definition, "tools", toolId);
  const { user, results = {}, ...pageVariables } = trial.variables;
  const fromSteps = writtenVariables(definition.procedures).filter((name) => Object.hasOwn(pageVariables, name));
  const kept = Object.fromEntries(fromSteps.map((name) => [name, { value: pageVariables[name], trusted: true }]));
  const source = { definition, now: new Date(), user, pageVariables, state: { ...initialState(), results, kept } };

  const { bound, missing } = bindArguments(tool, source);
  if (missing.length > 0) throw invalid(missing.map(untrusted));
  const { args, faults } = checkArguments(tool.parameters, { ...trial.args, ...bound });
  // As in a conversation, a card may ask for more than the parameters list.
  const extra = cardSupplied(definition, tool).filter((name) => !Object.hasOwn(tool.parameters.properties ?? {}, name));
  const wrong = faults.filter(({ name }) => !extra.includes(name));
  if (wrong.length > 0) throw invalid(wrong.map((fault) => argumentProblem(fault, args, "args")));

  // A failure is explained in the scope's language, and here the admin is the reader.
  const scope = { ...buildScope(source), language, args: declaredArguments(definition, tool, args) };
  const runTool = createToolRunner({ loadSecrets: () => loadSecrets(admin.workspaceId) });
  const startedAt = performance.now();
  const result = await runTool({ tool, args, scope, idempotencyKey: newId("try") });
  const fields = wordRecord(source, tool, { args, wording: {} }, buildScope(source));
  return { ...result, args, fields, ms: Math.round(performance.now() - startedAt) };
}
