import type { Form } from "@/lib/language/grammar";
import { plainText } from "@/lib/language/text";

const endings: [RegExp, Form][] = [
  [/(?:ad|[ií]d)[oa]s?$/, "participle"],
  [/[aei]ndo$/, "gerund"],
  [/[aei]r(?:ei|emos)$/, "future"],
  [/[aei]r(?:á|ão)$/, "futureIt"],
  // Before a pronoun the infinitive loses its r: «cancelá-lo».
  [/(?:[aei]r|[áê])$/, "infinitive"],
  [/(?:ei|(?<!e)i|í)$/, "past"],
  [/(?:ou|[ei]u|[aei]ram)$/, "pastIt"],
  [/[aei]mos$/, "presentWe"],
  [/o$/, "present"],
  [/[ae]m?$/, "presentIt"],
];

const irregular: [RegExp, string, Form][] = [
  [/^feit[oa]s?$/, "fac", "participle"],
  [/^(?:fiz|fizemos)$/, "fac", "past"],
  [/^(?:fez|fizeram)$/, "fac", "pastIt"],
  [/^far(?:ei|emos)$/, "fac", "future"],
  [/^pag[oa]s?$/, "pag", "participle"],
  [/^abert[oa]s?$/, "abr", "participle"],
  [/^inscrit[oa]s?$/, "inscrev", "participle"],
  [/^suspens[oa]s?$/, "suspend", "participle"],
  [/^salv[oa]s?$/, "salv", "participle"],
  [/^transfiro$/, "transfer", "present"],
];

/** Evens out the spellings of one verb: «marquei» and «marcado», «lancei» and «lançar», «enviei» and «enviar». */
const evenOut = (stem: string) =>
  plainText(stem)
    .replace(/qu$|z$/, "c")
    .replace(/gu$/, "g");

export function inflect(word: string) {
  const odd = irregular.find(([pattern]) => pattern.test(word));
  if (odd) return [{ stem: odd[1], form: odd[2] }];
  // «gerei» and «alterei» end like a future, so every reading is kept.
  return endings.flatMap(([ending, form]) =>
    ending.test(word) ? [{ stem: evenOut(word.replace(ending, "")), form }] : [],
  );
}
