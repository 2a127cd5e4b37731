import type { Form } from "@/lib/language/grammar";
import { plainText } from "@/lib/language/text";

const PRONOUNS = "(?:te|le|les|se|nos)?(?:l[oa]s?)?";

// Accents are kept here, since they alone tell «cancelé» from «cancele» and «canceló» from «cancelo».
const endings: [RegExp, Form][] = [
  [/(?:ad|[ií]d)(?:ísim)?[oa]s?$/, "participle"],
  [new RegExp(`(?:[aá]|i[eé]|y[eé])ndo${PRONOUNS}$`), "gerund"],
  [/[aei]r(?:é|emos)$/, "future"],
  [/[aei]r(?:á|án)$/, "futureIt"],
  [new RegExp(`[aeiáéí]r${PRONOUNS}$`), "infinitive"],
  [/[éí]$/, "past"],
  [/(?:ó|aron|eron)$/, "pastIt"],
  [/[aei]mos$/, "presentWe"],
  [/o$/, "present"],
  [/[ae]n?$/, "presentIt"],
];

const irregular: [RegExp, string, Form][] = [
  [/^hech[oa]s?$/, "hac", "participle"],
  [/^(?:hice|hicimos)$/, "hac", "past"],
  [/^(?:hizo|hicieron)$/, "hac", "pastIt"],
  [/^har(?:é|emos)$/, "hac", "future"],
  [/^devuelt[oa]s?$/, "devolv", "participle"],
  [/^devuelvo$/, "devolv", "present"],
  [/^abiert[oa]s?$/, "abr", "participle"],
  [/^inscrit[oa]s?$/, "inscrib", "participle"],
  [/^suscrit[oa]s?$/, "suscrib", "participle"],
  [/^puest[oa]s?$/, "pon", "participle"],
  [/^pus(?:e|imos)$/, "pon", "past"],
  [/^pongo$/, "pon", "present"],
  [/^pondr(?:é|emos)$/, "pon", "future"],
  [/^pospuest[oa]s?$/, "pospon", "participle"],
  [/^pidiendo/, "ped", "gerund"],
  [/^pidió$/, "ped", "pastIt"],
  [/^pospuse$/, "pospon", "past"],
  [/^transfiero$/, "transfer", "present"],
  [/^transfiriendo/, "transfer", "gerund"],
  [/^transfirió$/, "transfer", "pastIt"],
  [/^muev[oe]$/, "mov", "present"],
  [/^(?:di|dimos)$/, "d", "past"],
  [/^dio$/, "d", "pastIt"],
];

/** Evens out the spellings of one verb: «apliqué» and «aplicado», «envió» and «enviar». */
const evenOut = (stem: string) =>
  plainText(stem)
    .replace(/qu$|z$/, "c")
    .replace(/gu$/, "g")
    .replace(/i$/, "");

export function inflect(word: string) {
  const odd = irregular.find(([pattern]) => pattern.test(word));
  if (odd) return [{ stem: odd[1], form: odd[2] }];
  // «generé» and «liberado» end like a future and an infinitive, so every reading is kept.
  return endings.flatMap(([ending, form]) =>
    ending.test(word) ? [{ stem: evenOut(word.replace(ending, "")), form }] : [],
  );
}
