import { asText } from "@/lib/definition/template/render";
import { toCustomer } from "@/lib/engine/phrases";
import type { Running, Turn } from "@/lib/engine/turn";
import { moved, next, type StepResult, stepAt } from "./position";
import { lastWriteOf, rewind } from "./rewind";
import { speak } from "./speak";
import { optionsOf, takeAnswer } from "./steps/ask";
import type { Task } from "./task";
import { offerOptions } from "./variable";

/** Whether a "correction" only repeats the earlier answer, which models often report as a change. */
function isRestated(task: Task, variable: string, value: unknown): boolean {
  const earlier = task.journal[lastWriteOf(task, variable, { answersOnly: true })];
  return value !== null && asText(value) === asText(earlier?.variables[variable]?.value);
}

/**
 * Runs again from the earliest answer that the customer changed. A card is shown again, since typed text never
 * answers one. Returns nothing when there is nothing that can be changed.
 */
export async function* correct(
  turn: Turn,
  task: Task,
  corrections: Record<string, unknown>,
): Running<StepResult | undefined> {
  const places = Object.keys(corrections)
    .filter((variable) => !isRestated(task, variable, corrections[variable]))
    .map((variable) => lastWriteOf(task, variable, { answersOnly: true }))
    .filter((index) => index !== -1);
  const lastWrite = task.journal.findLastIndex((entry) => entry.wrote);
  if (places.some((index) => index < lastWrite)) yield* speak(turn, task, toCustomer(turn).tooLateToChange);
  const open = places.filter((index) => index > lastWrite);
  if (open.length === 0) return undefined;

  const forgotten = task.journal
    .slice(Math.min(...open))
    .flatMap((entry) => (entry.answer ? Object.keys(entry.variables) : []));
  // A form that comes back for one field keeps its others.
  for (const [variable, { value }] of Object.entries(task.journal[Math.min(...open)]?.variables ?? {}))
    task.given[variable] = value;
  for (const variable of forgotten)
    if (Object.hasOwn(corrections, variable)) task.given[variable] = corrections[variable];
  rewind(turn.state, task, Math.min(...open));

  const step = stepAt(task);
  if (step?.type === "ask") offerOptions(turn, task, step.variable, step.options);
  if (step?.type !== "ask" || !takeAnswer(turn, task, step, task.given[step.variable], optionsOf(turn, step)))
    return moved;
  delete task.given[step.variable];
  return next;
}
