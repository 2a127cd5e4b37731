import { z } from "zod";
import type { Language, Localized } from "@/lib/language/languages";

type Issue = z.core.$ZodIssue;

const required = { en: "This value is required.", es: "Este valor es obligatorio." };
const object = { en: "an object", es: "un objeto" };
const kinds: Record<string, Localized> = {
  string: { en: "text", es: "un texto" },
  number: { en: "a number", es: "un número" },
  int: { en: "a whole number", es: "un número entero" },
  boolean: { en: "true or false", es: "true o false" },
  array: { en: "a list", es: "una lista" },
  object,
  record: object,
};

const figure = (value: number | bigint): Localized => ({
  en: value.toLocaleString("en"),
  es: value.toLocaleString("es"),
});

function tooBig({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig): Localized {
  const { en, es } = figure(maximum);
  if (origin === "string") return { en: `Use at most ${en} characters.`, es: `Usa como máximo ${es} caracteres.` };
  if (origin === "array") return { en: `The list can hold at most ${en}.`, es: `La lista admite como máximo ${es}.` };
  if (inclusive) return { en: `It must be ${en} or less.`, es: `Debe ser ${es} o menos.` };
  return { en: `It must be less than ${en}.`, es: `Debe ser menor que ${es}.` };
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Localized {
  const { en, es } = figure(minimum);
  if (origin === "string" && minimum === 1) return required;
  if (origin === "string") return { en: `Use at least ${en} characters.`, es: `Usa al menos ${es} caracteres.` };
  if (origin === "array") return { en: `The list needs at least ${en}.`, es: `La lista necesita al menos ${es}.` };
  if (inclusive) return { en: `It must be ${en} or more.`, es: `Debe ser ${es} o más.` };
  return { en: `It must be more than ${en}.`, es: `Debe ser mayor que ${es}.` };
}

function oneOf(values: readonly unknown[]): Localized {
  const list = values.map((value) => JSON.stringify(value)).join(", ");
  return { en: `Use one of these: ${list}.`, es: `Usa uno de estos valores: ${list}.` };
}

function anyKindOf(alternatives: Issue[]): Localized | undefined {
  const wanted = new Set(
    alternatives.flatMap((issue) => (issue.code === "invalid_type" && kinds[issue.expected]) || []),
  );
  const list = (language: Language) =>
    new Intl.ListFormat(language, { type: "disjunction" }).format([...wanted].map((kind) => kind[language]));
  return wanted.size > 0 ? { en: `It must be ${list("en")}.`, es: `Debe ser ${list("es")}.` } : undefined;
}

function plainly(issue: Issue): Localized | undefined {
  switch (issue.code) {
    case "custom":
      return issue.params?.localized ?? { en: issue.message, es: issue.message };
    case "too_big":
      return tooBig(issue);
    case "too_small":
      return tooSmall(issue);
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union":
      return "options" in issue && issue.options ? oneOf(issue.options) : anyKindOf(issue.errors.flat());
    case "invalid_format":
      return issue.format === "regex"
        ? { en: `It must match the pattern ${issue.pattern}.`, es: `Debe seguir el patrón ${issue.pattern}.` }
        : undefined;
    case "unrecognized_keys":
      return { en: `Unknown field: ${issue.keys.join(", ")}.`, es: `Campo desconocido: ${issue.keys.join(", ")}.` };
    case "invalid_type":
      return issue.input === undefined ? required : anyKindOf([issue]);
    default:
      return undefined;
  }
}

const locales = { en: z.locales.en().localeError, es: z.locales.es().localeError };

/** These appear beside the dashboard's fields, where zod's own wording, written for programmers, is the last resort. */
export function wordIssue(issue: Issue): Localized {
  const byZod = (language: Language) => {
    const worded = locales[language](issue as z.core.$ZodRawIssue);
    return (typeof worded === "string" ? worded : worded?.message) ?? issue.message;
  };
  return plainly(issue) ?? { en: byZod("en"), es: byZod("es") };
}
