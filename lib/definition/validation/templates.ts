import { problem } from "@/lib/definition/problem";
import { filterNames } from "@/lib/definition/template/filters";
import { expressionsIn, pathsIn } from "@/lib/definition/template/render";
import type { Localized } from "@/lib/language/languages";
import type { Problems } from "./checks";
import type { Names } from "./names";

export const withoutPlaceholders = (template: string, mark = "") => template.replace(/\{\{[^{}]*\}\}/g, mark);

function unwritten(root: string): Localized {
  if (root === "error") {
    return {
      en: "The error can only be read in the steps that run when a tool fails.",
      es: "El error solo se puede leer en los pasos que se ejecutan cuando falla una herramienta.",
    };
  }
  return {
    en: `Nothing gives "${root}" a value. Check its spelling, ask for it in an earlier step, or add it under Variables.`,
    es: `Nada le da un valor a «${root}». Revisa cómo se escribe, pídela en un paso anterior o agrégala en Variables.`,
  };
}

function whyUnreadable([root = "", key]: string[], names: Names): Localized | undefined {
  // An argument may be called `team`, but only the runtime answers for `team.open`.
  if (key === undefined && names.local.includes(root)) return undefined;
  switch (root) {
    case "now":
    case "user":
      return undefined;
    case "team":
      return key === "open" ? undefined : { en: "Use {{team.open}}.", es: "Usa {{team.open}}." };
    case "secrets":
      return {
        en: "A secret can only go in a tool's headers, or after the ? of its URL.",
        es: "Un secreto solo puede ir en los encabezados de una herramienta o después del ? de su URL.",
      };
    case "results":
      if (key !== undefined && names.tools.includes(key)) return undefined;
      return {
        en: `There is no tool "${key ?? ""}" to take a result from. Choose one of the agent's tools.`,
        es: `No hay una herramienta «${key ?? ""}» de la que tomar un resultado. Elige una de las herramientas del agente.`,
      };
    default:
      if ([names.local, names.variables, names.written].some((known) => known.includes(root))) return undefined;
      if (names.inProcedure) return unwritten(root);
      if (names.inRequest) {
        return {
          en: `This tool has no parameter "${root}". Check its spelling, or add it under Parameters.`,
          es: `Esta herramienta no tiene el parámetro «${root}». Revisa cómo se escribe o agrégalo en Parámetros.`,
        };
      }
      return {
        en: `There is no variable "${root}" here. Check its spelling, or add it under Variables.`,
        es: `Aquí no existe la variable «${root}». Revisa cómo se escribe o agrégala en Variables.`,
      };
  }
}

export function* expressionProblems(expression: string, path: string, names: Names): Problems {
  const paths = expression ? pathsIn(expression) : undefined;
  if (!paths) {
    const examples = filterNames.slice(0, 8).join(", ");
    yield problem(
      path,
      `{{${expression}}} cannot be read. Write {{name}} or {{name | filter}}, with a filter such as ${examples}.`,
      `No se entiende {{${expression}}}. Escribe {{nombre}} o {{nombre | filtro}}, con un filtro como ${examples}.`,
    );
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
    yield problem(
      path,
      "A {{ is not closed. End the variable with }}.",
      "Hay un {{ sin cerrar. Termina la variable con }}.",
    );
  }
  for (const expression of new Set(expressionsIn(template))) {
    if (!skip(expression)) yield* expressionProblems(expression, path, names);
  }
}
