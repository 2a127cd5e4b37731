import { templatesIn } from "@/lib/definition/procedures/variables";
import type { Action } from "@/lib/definition/schema/action";
import type { Step } from "@/lib/definition/schema/procedure";
import { calculates } from "@/lib/definition/template/arithmetic";
import { evaluate, expressionsIn, type Scope } from "@/lib/definition/template/render";

/** The first calculation among a value's templates that has no result, because an amount is missing or unreadable. */
export const failedCalculation = (value: unknown, scope: Scope): string | undefined =>
  templatesIn(value)
    .flatMap(expressionsIn)
    .find((expression) => calculates(expression) && evaluate(expression, scope) === undefined);

/** A confirm's lines, without those that can be read only at an entry of their list. */
export const unrepeated = (action: Action) => "details" in action && action.details?.filter(({ from }) => !from);

/** What a step is about to say, store or send. */
export function outputOf(step: Step): unknown {
  if (step.type === "say") return step.text;
  if (step.type === "tell") return step.instruction;
  if (step.type === "ask") return step.question;
  if (step.type === "card") return [step.action.message, unrepeated(step.action)];
  if (step.type === "set" || step.type === "append") return step.value;
  return step.type === "tool" ? step.input : undefined;
}
