import { gatesOf } from "@/lib/definition/gates";
import { unfilledInputs } from "@/lib/definition/procedures/cost";
import { stepsOf } from "@/lib/definition/procedures/links";
import { rootsOf, templatesIn } from "@/lib/definition/procedures/variables";
import { comparisonsIn, writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { Step } from "@/lib/definition/schema/procedure";
import { asText, bareExpression, expressionsIn } from "@/lib/definition/template/render";
import { digest } from "@/lib/engine/digest";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import { plainText } from "@/lib/language/text";
import { placeOf } from "./position";
import { record, type Task, variablesOf } from "./task";

// An identity check is a sub-procedure that asks the customer something, can turn them away, and keeps a trusted value
// when it does not. Once passed, it is not run again in that conversation.

/** These change on their own, without making the check another one. */
const AMBIENT = ["now", "team", "results"];

function stepsUnder(task: Task, id: string): Step[] {
  const steps = stepsOf(task.procedures[id] ?? { steps: [] });
  return steps.flatMap((step) => (step.type === "call" ? stepsUnder(task, step.procedure) : step));
}

const turnsAway = (step: Step) =>
  step.type === "retry" ||
  step.type === "handoff" ||
  (step.type === "end" && step.outcome === "failed") ||
  (step.type === "tool" && Boolean(step.onError?.length));

/** A choice, a confirmation or an input read from the chat belongs to one request, not to the conversation. */
function isForOneRequest({ definition }: Turn, step: Step): boolean {
  if (step.type === "ask") return Boolean(step.alwaysAsk || step.options);
  if (step.type === "card") return step.action.type === "select" || step.action.type === "confirm";
  if (step.type !== "tool") return false;
  return gatesOf(definition, step.tool).length > 0 || unfilledInputs(definition, step).length > 0;
}

/** Stands for the check's steps and all that they read from outside, so that it runs again if either changes. */
function keyOf(turn: Turn, steps: Step[]): string {
  const tools = turn.definition.tools.filter(({ id }) =>
    steps.some((step) => step.type === "tool" && step.tool === id),
  );
  const compared = steps
    .flatMap((step) => (step.type === "branch" ? step.cases : []))
    .flatMap(({ when }) => comparisonsIn(when).map(({ variable }) => bareExpression(variable)));
  const own = [...AMBIENT, ...steps.flatMap(writtenBy)];
  const read = [...templatesIn([steps, tools]).flatMap(expressionsIn), ...compared].flatMap(rootsOf);
  const { values } = buildScope(turn);
  const outside = [...new Set(read)].filter((name) => !own.includes(name)).sort();
  // As sorted text, because the database reorders an object's keys.
  return digest(templatesIn([steps, outside.map((name) => `${name}=${asText(values[name])}`)]).sort());
}

/** Remembers the procedure that is ending well, if it is an identity check. */
export function notePassed(turn: Turn, task: Task): void {
  const { procedureId } = placeOf(task);
  const callers = task.frames.slice(0, -1);
  const isOwn = ({ frames }: Task["journal"][number]) =>
    frames[callers.length]?.procedureId === procedureId && callers.every(({ path }, at) => frames[at]?.path === path);
  const entries = task.journal.slice(Math.max(task.runStart, task.journal.findLastIndex((entry) => !isOwn(entry)) + 1));
  // A procedure that calls the check and goes on to look things up is not one itself: what it finds must stay fresh.
  const kept = entries.flatMap(({ keep, variables, frames }) =>
    keep && frames.length === task.frames.length
      ? Object.keys(variables).filter((name) => variables[name]?.trusted)
      : [],
  );
  const asked = entries.flatMap(({ answer, variables }) => (answer ? Object.keys(variables) : []));
  if (kept.length === 0 || asked.length === 0) return;

  const steps = stepsUnder(task, procedureId);
  if (!steps.some(turnsAway) || steps.some((step) => isForOneRequest(turn, step))) return;
  const variables = variablesOf({ kept: {}, task: { ...task, journal: entries } });
  turn.state.checks[procedureId] = { key: keyOf(turn, steps), variables, kept, asked };
}

/** If the customer has passed this check already, gives the run the variables that it left, and returns true. */
export function reusePassed(turn: Turn, task: Task, id: string): boolean {
  const { checks, kept } = turn.state;
  const check = Object.hasOwn(checks, id) ? checks[id] : undefined;
  if (!check || check.key !== keyOf(turn, stepsUnder(task, id))) return false;
  const isAsBefore = (name: string, value: unknown) =>
    plainText(asText(value)) === plainText(asText(check.variables[name]?.value));
  // A correction forgets what was kept, and another answer may be another person's.
  if (!check.kept.every((name) => kept[name]?.trusted && isAsBefore(name, kept[name].value))) return false;
  if (!check.asked.every((name) => task.given[name] === undefined || isAsBefore(name, task.given[name]))) return false;
  record(task, { variables: check.variables });
  return true;
}
