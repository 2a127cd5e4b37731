import { z } from "zod";
import type { Language, Localized } from "@/lib/language/languages";
import { asWritten, localize, texts } from "@/lib/language/texts";

type Issue = z.core.$ZodIssue;

const t = texts.validation;
const kinds: Record<string, Localized> = { ...t.kinds, record: t.kinds.object };

function tooBig({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig): Localized {
  const limit = Number(maximum);
  if (origin === "string") return t.tooLong({ limit });
  if (origin === "array") return t.tooMany({ limit });
  return inclusive ? t.atMost({ limit }) : t.lessThan({ limit });
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Localized {
  const limit = Number(minimum);
  if (origin === "string") return limit === 1 ? t.required : t.tooShort({ limit });
  if (origin === "array") return t.tooFew({ limit });
  return inclusive ? t.atLeast({ limit }) : t.moreThan({ limit });
}

const oneOf = (values: readonly unknown[]) =>
  t.oneOf({ list: values.map((value) => JSON.stringify(value)).join(", ") });

function anyKindOf(alternatives: Issue[]): Localized | undefined {
  const wanted = new Set(
    alternatives.flatMap((issue) => (issue.code === "invalid_type" && kinds[issue.expected]) || []),
  );
  const list = (language: Language) =>
    new Intl.ListFormat(language, { type: "disjunction" }).format([...wanted].map((kind) => kind[language]));
  return wanted.size > 0 ? t.wrongKind({ kinds: localize(list) }) : undefined;
}

function plainly(issue: Issue): Localized | undefined {
  switch (issue.code) {
    case "custom":
      return issue.params?.localized ?? asWritten(issue.message);
    case "too_big":
      return tooBig(issue);
    case "too_small":
      return tooSmall(issue);
    case "invalid_value":
      return oneOf(issue.values);
    case "invalid_union":
      return "options" in issue && issue.options ? oneOf(issue.options) : anyKindOf(issue.errors.flat());
    case "invalid_format":
      return issue.format === "regex" ? t.pattern({ pattern: String(issue.pattern) }) : undefined;
    case "unrecognized_keys":
      return t.unknownFields({ keys: issue.keys.join(", ") });
    case "invalid_type":
      return issue.input === undefined ? t.required : anyKindOf([issue]);
    default:
      return undefined;
  }
}

const locales = localize((language) => z.locales[language]().localeError);

/** These appear beside the dashboard's fields, where zod's own wording, written for programmers, is the last resort. */
export function wordIssue(issue: Issue): Localized {
  const byZod = (language: Language) => {
    const worded = locales[language](issue as z.core.$ZodRawIssue);
    return (typeof worded === "string" ? worded : worded?.message) ?? issue.message;
  };
  return plainly(issue) ?? localize(byZod);
}
