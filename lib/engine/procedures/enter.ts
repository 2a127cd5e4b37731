import { mapValues } from "@/lib/definition/fields";
import { askedBy, cardsOf, stepsOf, withCallees } from "@/lib/definition/procedures/links";
import type { Procedure, Step, StructuredProcedure } from "@/lib/definition/schema/procedure";
import { asText, render, type Values } from "@/lib/definition/template/render";
import { toolDigest } from "@/lib/engine/digest";
import { buildScope } from "@/lib/engine/scope";
import { newText, type Running, type Turn } from "@/lib/engine/turn";
import { traceChange } from "./finish";
import { enteredBodies, idsNamedBy } from "./free";
import { asWritten, expectOf } from "./read-value";
import type { Task } from "./task";

const MAX_LOADED_BODIES = 5;

/** A model's values for this run's questions, checked against what the customer has just written. */
export function checkedAnswers(turn: Turn, steps: Step[], values: Values): Values {
  const scope = buildScope(turn);
  return mapValues(values, (value, name) => {
    const step = steps.find((step) => step.type === "ask" && step.variable === name);
    if (step?.type !== "ask") return value;
    return asWritten({ expect: expectOf(step), question: render(step.question, scope) }, value, newText(turn), scope);
  });
}

function isSensitive({ definition }: Turn, step: Step, name: string): boolean | undefined {
  if (step.type === "ask") return step.sensitive;
  const fields = cardsOf(definition, step).flatMap((action) => (action.type === "form" ? action.fields : []));
  return fields.some((field) => field.name === name && field.sensitive);
}

/** Of the values offered, those that a question or a card asks for. Nothing else can be written from outside. */
export function askedFor(turn: Turn, steps: Step[], values: Values): Values {
  const asked: Values = {};
  for (const step of steps) {
    for (const name of askedBy(turn.definition, step).filter((name) => Object.hasOwn(values, name))) {
      asked[name] = values[name];
      if (isSensitive(turn, step, name)) turn.state.sensitive.push(asText(values[name]));
    }
  }
  return asked;
}

/** What the customer has just said for a procedure that has not started yet. */
export function valuesFor(turn: Turn, procedure: Procedure, values: Values = {}): Values {
  const steps = withCallees(turn.definition, procedure).flatMap(stepsOf);
  return askedFor(turn, steps, checkedAnswers(turn, steps, values));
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
  task.given = { ...values };
  task.retries = {};
  task.opening = turn.cue?.type === "next" ? undefined : newText(turn).slice(0, 1000);
}

function newTask({ id, name }: Procedure): Task {
  const empty = { loaded: [], frames: [], procedures: {}, tools: {}, journal: [], given: {}, retries: {} };
  return { id, name, ...empty, runStart: 0, turns: 0, touchedAt: 0 };
}

/** Whether a procedure is a part of the task in hand, because one of its bodies is it or names it. */
export const isInside = ({ definition, state: { task } }: Turn, id: string): boolean =>
  task?.loaded.includes(id) || idsNamedBy(enteredBodies(definition, task), "procedure").includes(id);

/** Enters a procedure: inside the task in hand if it is a part of it, otherwise in its place. */
export async function* enter(turn: Turn, procedure: Procedure, values: Values = {}): Running<Task> {
  const { state } = turn;
  if (state.suspended?.id === procedure.id) return yield* resumeSuspended(turn, state.suspended);

  const task = (isInside(turn, procedure.id) && state.task) || newTask(procedure);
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
