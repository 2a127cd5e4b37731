import { type Problem, problem } from "@/lib/definition/problem";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";

export type Problems = Generator<Problem>;

export function* required(text: string | undefined, path: string, message: Localized): Problems {
  if (!text?.trim()) yield problem(path, message);
}

/** Points at the second and later uses. Blanks are left to `required`. */
export function* repeated(values: string[], pathAt: (index: number) => string): Problems {
  for (const [index, value] of values.entries()) {
    if (!value.trim() || values.indexOf(value) === index) continue;
    yield problem(pathAt(index), texts.definition.usedTwice({ value }));
  }
}

export const reserved = (name: string, path: string): Problem => problem(path, texts.definition.reservedName({ name }));
