import { type Problem, problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { findItem } from "./items";

export const typeIsFixed = (path: string) =>
  problem(
    path,
    "A procedure's type cannot change. Create another procedure instead.",
    "El tipo de un procedimiento no se puede cambiar. Crea otro procedimiento.",
  );

/** A procedure's type is chosen once: its body and its steps do not convert into each other. */
export function changedTypes(before: Definition, after: Definition): Problem[] {
  return after.procedures.flatMap(({ id, type }, index) =>
    (findItem(before, "procedures", id)?.type ?? type) === type ? [] : typeIsFixed(`procedures.${index}.type`),
  );
}
