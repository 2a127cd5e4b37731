import { mapValues } from "@/lib/definition/fields";
import { stepsOf, withCallees } from "@/lib/definition/procedures/links";
import type { Procedure, StructuredProcedure } from "@/lib/definition/schema/procedure";
import { asText, render, type Values } from "@/lib/definition/template/render";
import { toolDigest } from "@/lib/engine/digest";
import { buildScope } from "@/lib/engine/scope";
import { newText, type Running, type Turn } from "@/lib/engine/turn";
import { traceChange } from "./finish";
import { enteredBodies, idsNamedBy } from "./free";
import { stepAt } from "./position";
import { asWritten, expectOf } from "./read-value";
import { stepsInRun, type Task } from "./task";

const MAX_LOADED_BODIES = 5;

/** A model's values for this run's questions, checked against what the customer has just written. */
export function checkedAnswers(turn: Turn, task: Task, values: Values): Values {
  const scope = buildScope(turn);
  const questions = stepsInRun(task).filter((step) => step.type === "ask");
  return mapValues(values, (value, name) => {
    const step = [stepAt(task), ...questions].find((step) => step?.type === "ask" && step.variable === name);
    if (step?.type !== "ask") return value;
    return asWritten({ expect: expectOf(step), question: render(step.question, scope) }, value, newText(turn), scope);
  });
}

/** Keeps what was offered for this run's questions. Nothing else can be written from outside. */
export function offerAnswers({ state }: Turn, task: Task, values: Values): void {
  for (const step of stepsInRun(task)) {
    if (step.type !== "ask" || !Object.hasOwn(values, step.variable)) continue;
    task.given[step.variable] = values[step.variable];
    if (step.sensitive) state.sensitive.push(asText(values[step.variable]));
  }
}

function beginRun(turn: Turn, task: Task, procedure: StructuredProcedure, values: Values): void {
  const procedures = withCallees(turn.definition, procedure).filter((item) => item.type === "structured");
  const used = new Set(procedures.flatMap(stepsOf).flatMap((step) => (step.type === "tool" ? [step.tool] : [])));
  task.procedures = Object.fromEntries(procedures.map(({ id, name, steps }) => [id, { name, steps }]));
  task.tools = Object.fromEntries(
    turn.definition.tools.filter(({ id }) => used.has(id)).map((tool) => [tool.id, toolDigest(tool)]),
  );
  task.frames = [{ procedureId: procedure.id, path: "steps.0" }];
  task.runStart = task.journal.length;
  task.spokeIn = undefined;
  task.given = {};
  task.retries = {};
  offerAnswers(turn, task, checkedAnswers(turn, task, values));
}

function newTask({ id, name }: Procedure): Task {
  const empty = { loaded: [], frames: [], procedures: {}, tools: {}, journal: [], given: {}, retries: {} };
  return { id, name, ...empty, runStart: 0, turns: 0, touchedAt: 0 };
}

/** Enters a procedure: inside the task in hand if one of its bodies names it, otherwise in its place. */
export async function* enter(turn: Turn, procedure: Procedure, values: Values = {}): Running<Task> {
  const { definition, state } = turn;
  if (state.suspended?.id === procedure.id) return yield* resumeSuspended(turn, state.suspended);

  const isInside =
    state.task?.loaded.includes(procedure.id) ||
    idsNamedBy(enteredBodies(definition, state.task), "procedure").includes(procedure.id);
  const task = (isInside && state.task) || newTask(procedure);
  state.task = Object.assign(task, { turns: 0, touchedAt: turn.now.getTime() });
  if (procedure.type === "structured") beginRun(turn, task, procedure, values);
  else task.loaded = [...new Set([...task.loaded, procedure.id])].slice(-MAX_LOADED_BODIES);
  yield traceChange(task, procedure.id, "entered", procedure.name);
  return task;
}

export async function* resumeSuspended({ state }: Turn, task: Task): Running<Task> {
  state.task = Object.assign(task, { question: undefined, reask: true });
  state.suspended = undefined;
  state.offer = undefined;
  yield traceChange(task, task.id, "resumed");
  return task;
}
