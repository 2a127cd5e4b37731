import { gatesOf } from "@/lib/definition/gates";
import { type Action, suppliedBy } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure, Step } from "@/lib/definition/schema/procedure";
import { referencesIn } from "./references";
import { walkSteps } from "./walk-steps";

export const stepsOf = (procedure: Procedure | { steps: Step[] }): Step[] =>
  "steps" in procedure ? [...walkSteps(procedure.steps)].map(({ step }) => step) : [];

/** The ids that its `call` steps name. */
export const calledBy = (procedure: Procedure): string[] => [
  ...new Set(stepsOf(procedure).flatMap((step) => (step.type === "call" ? [step.procedure] : []))),
];

// A body is long, and the editor asks about all of them at every key.
const mentions = new WeakMap<Procedure, string[]>();

/** The ids that it names, in `call` steps or in its body. */
export function namedBy(procedure: Procedure): string[] {
  if (procedure.type === "structured") return calledBy(procedure);
  const ids = mentions.get(procedure) ?? [
    ...new Set(referencesIn(procedure.body).flatMap(({ kind, id }) => (kind === "procedure" ? [id] : []))),
  ];
  mentions.set(procedure, ids);
  return ids;
}

/** Whether one of its steps calls the tool, or its body names it. */
export const usesTool = (procedure: Procedure, toolId: string): boolean =>
  procedure.type === "free"
    ? referencesIn(procedure.body).some(({ kind, id }) => kind === "tool" && id === toolId)
    : stepsOf(procedure).some((step) => step.type === "tool" && step.tool === toolId);

/** The starting points and all that they lead to, each once, even around a cycle. */
function reach<Node>(from: Node[], next: (node: Node) => Node[]): Node[] {
  const seen = new Set(from);
  for (const node of seen) for (const following of next(node)) seen.add(following);
  return [...seen];
}

/** A procedure and all the live ones that it calls, at any depth. */
export function withCallees({ procedures }: Definition, root: Procedure): Procedure[] {
  const live = (id: string) => procedures.filter((other) => other.id === id && !other.deletedAt);
  return reach([root], (caller) => calledBy(caller).flatMap(live));
}

/** The cards that a step shows: its own, or those in front of its tool. */
export function cardsOf(definition: Definition, step: Step): Action[] {
  if (step.type === "card") return [step.action];
  return step.type === "tool" ? gatesOf(definition, step.tool).map(({ action }) => action) : [];
}

/** The names under which a step asks the customer for something. */
export const askedBy = (definition: Definition, step: Step): string[] =>
  step.type === "ask" ? [step.variable] : cardsOf(definition, step).flatMap(suppliedBy);

/** The names of what a customer can say ahead for a procedure: the answers to its questions and cards. */
export function valuesOf(definition: Definition, procedure: Procedure): string[] {
  const steps = withCallees(definition, procedure).flatMap(stepsOf);
  return [
    ...new Set(steps.flatMap((step) => (step.type === "ask" && step.alwaysAsk ? [] : askedBy(definition, step)))),
  ];
}

/** Who leads to whom among the procedures that are not deleted, by id. Each result includes the procedure asked about. */
export function linkProcedures(procedures: Procedure[], linksOf: (procedure: Procedure) => string[]) {
  const links = new Map(procedures.filter(({ deletedAt }) => !deletedAt).map((item) => [item.id, linksOf(item)]));
  const children = (id: string) => links.get(id) ?? [];
  const callers = new Map([...links.keys()].map((id): [string, string[]] => [id, []]));
  for (const [parent, ids] of links) for (const id of ids) callers.get(id)?.push(parent);
  const parents = (id: string) => callers.get(id) ?? [];
  return {
    below: (ids: string[]) => reach(ids, children),
    /** Those that can be in the same run: its callers, and everything that it or they lead to. */
    family: (id: string) => reach(reach([id], parents), children),
  };
}
