import { problem } from "@/lib/definition/problem";
import { filterNames } from "@/lib/definition/template/filters";
import { expressionsIn, pathsIn } from "@/lib/definition/template/render";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { Problems } from "./checks";
import type { Names } from "./names";

export const withoutPlaceholders = (template: string, mark = "") => template.replace(/\{\{[^{}]*\}\}/g, mark);

function unwritten(root: string): Localized {
  if (root === "error") {
    return texts.definition.variables.errorOutside;
  }
  return texts.definition.variables.neverSet({ root });
}

function whyUnreadable([root = "", key]: string[], names: Names): Localized | undefined {
  // A bare `team` may be an argument of that name, but `team.open` is always the runtime's.
  if (key === undefined && names.local.includes(root)) return undefined;
  switch (root) {
    case "now":
    case "user":
      return undefined;
    case "team":
      return key === "open" ? undefined : texts.definition.variables.team;
    case "secrets":
      return texts.definition.variables.secretPlace;
    case "results":
      if (key !== undefined && names.tools.includes(key)) return undefined;
      return texts.definition.variables.noSuchResult({ key: key ?? "" });
    default:
      if ([names.local, names.variables, names.written].some((known) => known.includes(root))) return undefined;
      if (names.inProcedure) return unwritten(root);
      if (names.inRequest) {
        return texts.definition.variables.noSuchParameter({ root });
      }
      return texts.definition.variables.unknown({ root });
  }
}

export function* expressionProblems(expression: string, path: string, names: Names): Problems {
  const paths = expression ? pathsIn(expression) : undefined;
  if (!paths) {
    const examples = filterNames.slice(0, 8).join(", ");
    yield problem(path, texts.definition.variables.unreadable({ placeholder: `{{${expression}}}`, examples }));
  }
  for (const variable of paths ?? []) {
    const message = whyUnreadable(variable, names);
    if (message) yield { path, message };
  }
}

/** `skip` leaves some expressions for the caller to check. */
export function* templateProblems(
  template: string | undefined,
  path: string,
  names: Names,
  skip: (expression: string) => boolean = () => false,
): Problems {
  if (!template) return;
  if (withoutPlaceholders(template, " ").includes("{{")) {
    yield problem(path, texts.definition.variables.notClosed);
  }
  for (const expression of new Set(expressionsIn(template))) {
    if (!skip(expression)) yield* expressionProblems(expression, path, names);
  }
}
