import { modelParameters } from "@/lib/definition/model-arguments";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure, Step, StepOf } from "@/lib/definition/schema/procedure";
import { stepsOf, withCallees } from "./links";
import { questionsIn } from "./walk-steps";

/** The model calls of one step, not counting the steps that it holds or calls. `perReply` is at most one. */
type StepCost = "none" | "perReply" | "one";

/** The required inputs that are not mapped, bound or supplied by a card, which the model must fill in. */
export function unfilledInputs(definition: Definition, step: StepOf<"tool">): string[] {
  const tool = definition.tools.find(({ id }) => id === step.tool);
  const required = (tool && modelParameters(definition, tool).required) ?? [];
  return required.filter((name) => !Object.hasOwn(step.input ?? {}, name));
}

export function stepCost(definition: Definition, step: Step): StepCost {
  switch (step.type) {
    case "tell":
      return "one";
    case "ask":
      return "perReply";
    case "branch":
      return step.cases.some(({ when }) => questionsIn(when).length > 0) ? "one" : "none";
    case "tool":
      return unfilledInputs(definition, step).length > 0 ? "one" : "none";
    default:
      return "none";
  }
}

/** Whether basic mode cannot run it. A question does not count, because a plain answer is read by code. */
export function needsModel(definition: Definition, procedure: Procedure): boolean {
  return withCallees(definition, procedure).some(
    (item) => item.type === "free" || stepsOf(item).some((step) => stepCost(definition, step) === "one"),
  );
}
