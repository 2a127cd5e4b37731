import type { StepOf } from "@/lib/definition/schema/procedure";
import { asText, render } from "@/lib/definition/template/render";
import { belowMinimum, minimumOf } from "@/lib/engine/gate/minimum";
import { resolveOptions } from "@/lib/engine/gate/resolve-options";
import { spokenIn, toCustomer, toTeam } from "@/lib/engine/phrases";
import { renderExact } from "@/lib/engine/procedures/exact-text";
import { giveUp } from "@/lib/engine/procedures/finish";
import { next, type StepResult } from "@/lib/engine/procedures/position";
import { expectOf, findValue } from "@/lib/engine/procedures/read-value";
import { putQuestion } from "@/lib/engine/procedures/speak";
import { record, type Task } from "@/lib/engine/procedures/task";
import { answerVariable, offerOptions } from "@/lib/engine/procedures/variable";
import { buildScope } from "@/lib/engine/scope";
import type { Running, Turn } from "@/lib/engine/turn";
import type { Option } from "@/lib/protocol/parts";

type Ask = StepOf<"ask">;

export function optionsOf(turn: Turn, step: Ask): Option[] | undefined {
  return expectOf(step) === "choice" ? resolveOptions(step.options ?? [], buildScope(turn)) : undefined;
}

function readAnswer(turn: Turn, step: Ask, given: unknown, options?: Option[]) {
  const [scope, expect] = [buildScope(turn), expectOf(step)];
  const found = findValue({ expect, options, question: render(step.question, scope) }, given, scope);
  return { found, tooLow: found && belowMinimum(found.value, minimumOf(expect, step.min, scope)) };
}

/** Why an answer was not taken. */
export const hintFor = (turn: Turn, step: Ask, given: unknown): string =>
  readAnswer(turn, step, given).tooLow?.[spokenIn(turn)] ?? toCustomer(turn).hints[expectOf(step)];

/** Stores an answer to the step at the present position, if it is a valid one. */
export function takeAnswer(turn: Turn, task: Task, step: Ask, given: unknown, options?: Option[]): boolean {
  const { found, tooLow } = readAnswer(turn, step, given, options);
  if (!found || tooLow) return false;
  if (step.sensitive) turn.state.sensitive.push(asText(found.value));
  const asked = { name: step.variable, options: options && step.options, shown: options };
  record(task, { answer: true, variables: { [step.variable]: answerVariable(turn, task, asked, found.value) } });
  task.question = undefined;
  task.reask = false;
  return true;
}

/** What the customer has already said for this variable: ahead of time, earlier in the task, or in a kept one. */
function known({ state }: Turn, task: Task, variable: string): unknown {
  const earlier = task.journal.findLast((entry, index) => {
    // A procedure that is run again, as for a second order, asks its own questions again.
    const isLastTime = index < task.runStart && entry.frames[0]?.procedureId === task.frames[0]?.procedureId;
    // A round of an `each` empties what it will ask for.
    return (entry.answer || entry.round !== undefined) && !isLastTime && Object.hasOwn(entry.variables, variable);
  });
  return task.given[variable] ?? (earlier?.variables[variable] ?? state.kept[variable])?.value;
}

export async function* runAsk(turn: Turn, task: Task, step: Ask): Running<StepResult> {
  const options = optionsOf(turn, step);
  const { text, literal } = renderExact(step.question, buildScope(turn));
  if (options?.length === 0) return giveUp(turn, task, toTeam(turn).noOptions(text));
  offerOptions(turn, task, step.variable, step.options);

  const answer = step.alwaysAsk || task.reask ? undefined : known(turn, task, step.variable);
  delete task.given[step.variable];
  if (takeAnswer(turn, task, step, answer, options)) return next;
  return yield* putQuestion(turn, task, { text, literal, options, failures: 0 });
}
