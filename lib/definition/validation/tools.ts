import { schemaFault } from "@/lib/definition/arguments";
import { problem } from "@/lib/definition/problem";
import { isBuiltIn, type Tool } from "@/lib/definition/schema/tool";
import { pathsInTemplate } from "@/lib/definition/template/render";
import { type Problems, required } from "./checks";
import { type Names, withLocal } from "./names";
import { requestProblems, type SecretInfo } from "./request";
import { templateProblems } from "./templates";

function* parameterProblems({ parameters }: Tool, path: string): Problems {
  const noChoices = Object.entries(parameters.properties ?? {}).filter(([, property]) => property.enum?.length === 0);
  for (const [name] of noChoices) {
    yield problem(`${path}.properties.${name}.enum`, "Add at least one choice.", "Agrega al menos una opción.");
  }
  // The validator refuses that too, in words that only a programmer could use.
  const fault = noChoices.length === 0 && schemaFault(parameters);
  if (fault) {
    yield problem(
      path,
      `The parameters are not a valid JSON Schema: ${fault}`,
      `Los parámetros no son un JSON Schema válido: ${fault}`,
    );
  }
  if (Object.keys(parameters.properties ?? {}).some((name) => !name.trim())) {
    yield problem(path, "Give every parameter a name.", "Ponle un nombre a cada parámetro.");
  }
}

function* bindProblems(template: string, path: string, names: Names): Problems {
  yield* required(template, path, "Choose where this value comes from.", "Elige de dónde sale este valor.");
  yield* templateProblems(template, path, names);
  for (const [root = ""] of pathsInTemplate(template)) {
    if (!names.variables.includes(root) || names.trusted.includes(root) || names.written.includes(root)) continue;
    yield problem(
      path,
      `A customer can set "${root}" to anything. Use the signed-in user's data, a tool's result or a variable's default.`,
      `Un cliente puede darle cualquier valor a «${root}». Usa un dato del usuario identificado, el resultado de una herramienta o el valor predeterminado de una variable.`,
    );
  }
}

export function* toolProblems(tool: Tool, path: string, names: Names, args: string[], secrets: SecretInfo[]): Problems {
  if (isBuiltIn(tool.id)) {
    yield problem(
      `${path}.id`,
      `"${tool.id}" is the id of a built-in tool. Choose another.`,
      `«${tool.id}» es el identificador de una herramienta integrada. Elige otro.`,
    );
  }
  yield* parameterProblems(tool, `${path}.parameters`);
  for (const [name, template] of Object.entries(tool.bind ?? {}))
    yield* bindProblems(template, `${path}.bind.${name}`, names);
  yield* requestProblems(tool, path, { ...withLocal(names, args), inRequest: true }, secrets);
  yield* templateProblems(tool.label, `${path}.label`, names);
  yield* templateProblems(tool.doneMessage, `${path}.doneMessage`, names);
}
