import { isDeepStrictEqual } from "node:util";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Options } from "@/lib/definition/schema/action";
import type { Step } from "@/lib/definition/schema/procedure";
import type { Tool } from "@/lib/definition/schema/tool";
import type { Scope, Values } from "@/lib/definition/template/render";
import { concealed, MASK } from "@/lib/engine/mask";
import { variablesOf } from "@/lib/engine/procedures/task";
import type { Attempt, EngineState } from "@/lib/engine/state";
import type { RecordField } from "@/lib/protocol/records";
import { labelsOf } from "./card-answers";
import { describeArguments } from "./describe-arguments";
import { findRecords, type Seen } from "./find-records";
import { resolveChoices } from "./resolve-options";

function questionsOf(step: Step): { name: string; options?: Options }[] {
  if (step.type === "ask") return [{ name: step.variable, options: step.options }];
  if (step.type !== "card") return [];
  if (step.action.type === "select") return [step.action];
  return step.action.type === "form" ? step.action.fields : [];
}

/** A procedure passes on the value of a fixed option, where the customer saw its label. */
function labelInProcedure(state: EngineState, value: unknown, scope: Scope): string | undefined {
  const variables = variablesOf(state);
  const { options } =
    Object.values(state.task?.procedures ?? {})
      .flatMap(({ steps }) => [...walkSteps(steps)].flatMap(({ step }) => questionsOf(step)))
      .find(({ name, options }) => Array.isArray(options) && isDeepStrictEqual(variables[name]?.value, value)) ?? {};
  const shown = options && resolveChoices(options, scope).map(({ option }) => option);
  return labelsOf(shown, value);
}

/** A record tool's arguments as the team will read them, in the agent's language. Other tools have no need of it. */
export function wordRecord(
  turn: Seen,
  tool: Tool,
  { args, wording }: Pick<Attempt, "args" | "wording">,
  variables: Scope,
): RecordField[] | undefined {
  if (tool.kind !== "record") return undefined;
  const scope = { ...variables, spoken: undefined, argItems: findRecords(turn, args) };
  const names = new Set([...Object.keys(tool.parameters.properties ?? {}), ...Object.keys(args)]);
  return [...names]
    .filter((name) => Object.hasOwn(args, name) && (args[name] ?? "") !== "")
    .flatMap((name) => {
      const { label, value: onCard } = wording[name] ?? {};
      const isSensitive = onCard === MASK;
      const value = (!isSensitive && onCard) || labelInProcedure(turn.state, args[name], scope);
      const one: Values = { [name]: args[name] };
      const alone = { args: one, wording: { [name]: { label, value } } };
      return describeArguments({ ...tool, bind: undefined }, alone, scope, []).map(({ label, value }) => {
        const text = isSensitive ? MASK : concealed(value, turn.state.sensitive);
        return { name, label, text, ...(text !== value && { hidden: value }) };
      });
    });
}
