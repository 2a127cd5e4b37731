import { type Problem, problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { findItem } from "./items";

export const typeIsFixed = (path: string) => problem(path, texts.definition.procedures.typeIsFixed);

/** A procedure's type is chosen once: its body and its steps do not convert into each other. */
export function changedTypes(before: Definition, after: Definition): Problem[] {
  return after.procedures.flatMap(({ id, type }, index) =>
    (findItem(before, "procedures", id)?.type ?? type) === type ? [] : typeIsFixed(`procedures.${index}.type`),
  );
}
