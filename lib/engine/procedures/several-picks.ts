import { catalogOf } from "@/lib/definition/procedures/catalog";
import { writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { Step } from "@/lib/definition/schema/procedure";
import { toCustomer } from "@/lib/engine/phrases";
import type { Slot } from "@/lib/engine/ports";
import type { Running, Turn } from "@/lib/engine/turn";
import type { Heard } from "./hear";
import { stepsInRun, type Task } from "./task";

function optionsIn(step: Step) {
  if (step.type === "ask") return step.options;
  return step.type === "card" && step.action.type === "select" ? step.action.options : undefined;
}

/** Whether the variable is what the run is about: its first choice, and made from a list such as the customer's orders. */
function isSubject(task: Task, variable: string): boolean {
  const first = stepsInRun(task).find(optionsIn);
  return first !== undefined && writtenBy(first).includes(variable) && !Array.isArray(optionsIn(first));
}

/**
 * "Both", where only one option can be picked. If the choice is what the run is about, the others become requests of
 * their own. Otherwise the customer is asked for one.
 */
export async function* spreadPicks(turn: Turn, task: Task, slots: Slot[], reading: Heard): Running<Heard> {
  const slot = slots.find(({ variable, multiple }) => !multiple && Array.isArray(reading.answers[variable]));
  if (!slot) return reading;
  const { [slot.variable]: picks, ...answers } = reading.answers;
  const [first, ...others] = [picks].flat();
  const procedureId = task.frames[0]?.procedureId ?? task.id;
  const canRepeat = isSubject(task, slot.variable) && catalogOf(turn.definition).some(({ id }) => id === procedureId);
  if (others.length > 0 && !canRepeat) {
    yield* turn.reply.say(toCustomer(turn).onlyOne);
    return { ...reading, answers, isNoTry: true };
  }
  const later = others.map((value) => ({ procedureId, values: { [slot.variable]: value } }));
  return { ...reading, answers: { ...answers, [slot.variable]: first }, later: [...later, ...(reading.later ?? [])] };
}
