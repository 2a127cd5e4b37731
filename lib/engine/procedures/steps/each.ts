import { isDeepStrictEqual } from "node:util";
import { walkSteps, writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { StepOf } from "@/lib/definition/schema/procedure";
import { entriesOf } from "@/lib/definition/template/entries";
import { bareExpression } from "@/lib/definition/template/render";
import { toTeam } from "@/lib/engine/phrases";
import { giveUp } from "@/lib/engine/procedures/finish";
import { descend, next, type StepResult } from "@/lib/engine/procedures/position";
import { record, type Task } from "@/lib/engine/procedures/task";
import { isTrusted } from "@/lib/engine/procedures/trust";
import { variableOf } from "@/lib/engine/procedures/variable";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";

type Each = StepOf<"each">;

const MAX_ROUNDS = 200;

/** The list is copied into the journal, so that steps inside may change its variable, and going back finds its place. */
export function runEach(turn: Turn, task: Task, step: Each): StepResult {
  const source = bareExpression(step.list);
  const entries = entriesOf(source, buildScope(turn));
  if (!entries || entries.length > MAX_ROUNDS) return giveUp(turn, task, toTeam(turn).notAList(source, MAX_ROUNDS));
  const trusted = isTrusted(turn, `{{${source}}}`);
  record(task, { variables: {}, list: entries.map(({ value, item }) => variableOf(value, item, trusted)) });
  return nextRound(task, step);
}

/** With the position at the `each` itself: into its steps with the next entry, or on if there is none. */
export function nextRound(task: Task, step: Each): StepResult {
  const { journal, frames } = task;
  const own = journal.filter((entry) => isDeepStrictEqual(entry.frames, frames));
  const last = own.at(-1);
  const round = (last?.round ?? -1) + 1;
  const entry = own.findLast(({ list }) => list)?.list?.[round];
  if (!last || !entry) return next;

  // Each round asks its own questions, those of the procedures that it calls included, and has its own tries.
  const asked = [
    ...[...walkSteps(step.steps)].flatMap(({ step }) => (["ask", "card"].includes(step.type) ? writtenBy(step) : [])),
    ...journal.slice(journal.indexOf(last)).flatMap(({ answer, variables }) => (answer ? Object.keys(variables) : [])),
  ];
  for (const name of asked) delete task.retries[name];
  const emptied = Object.fromEntries(asked.map((name) => [name, { trusted: false }]));
  record(task, { variables: { ...emptied, [step.as]: entry }, round });
  return descend(task, "steps");
}
