import { isAlwaysLoaded } from "@/lib/definition/procedures/catalog";
import { type ReferenceKind, referencesIn } from "@/lib/definition/procedures/references";
import type { Definition } from "@/lib/definition/schema/definition";
import type { FreeProcedure } from "@/lib/definition/schema/procedure";
import type { Task } from "./task";

/** The free bodies that the task in hand has entered, outermost first. */
export function enteredBodies(definition: Definition, task: Task | undefined): FreeProcedure[] {
  const live = definition.procedures
    .filter((procedure) => procedure.type === "free")
    .filter(({ deletedAt }) => !deletedAt);
  return (task?.loaded ?? []).flatMap((id) => live.filter((body) => body.id === id && !isAlwaysLoaded(body)));
}

export const alwaysBodies = (definition: Definition): FreeProcedure[] => definition.procedures.filter(isAlwaysLoaded);

export const idsNamedBy = (bodies: FreeProcedure[], kind: ReferenceKind): string[] =>
  bodies.flatMap(({ body }) =>
    referencesIn(body).flatMap((reference) => (reference.kind === kind ? [reference.id] : [])),
  );

/** The ids of one kind that the bodies now in the prompt refer to. */
export function namedInPrompt(definition: Definition, task: Task | undefined, kind: ReferenceKind): Set<string> {
  return new Set(idsNamedBy([...alwaysBodies(definition), ...enteredBodies(definition, task)], kind));
}
