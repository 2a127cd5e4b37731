import { type Problem, problem } from "@/lib/definition/problem";

export type Problems = Generator<Problem>;

export function* required(text: string | undefined, path: string, en: string, es: string): Problems {
  if (!text?.trim()) yield problem(path, en, es);
}

/** Points at the second and later uses. Blanks are left to `required`. */
export function* repeated(values: string[], pathAt: (index: number) => string): Problems {
  for (const [index, value] of values.entries()) {
    if (!value.trim() || values.indexOf(value) === index) continue;
    yield problem(
      pathAt(index),
      `"${value}" is used twice here. Change one of them.`,
      `«${value}» aparece dos veces aquí. Cambia uno de los dos.`,
    );
  }
}

export const reserved = (name: string, path: string): Problem =>
  problem(path, `The name "${name}" is reserved. Choose another.`, `El nombre «${name}» está reservado. Elige otro.`);
