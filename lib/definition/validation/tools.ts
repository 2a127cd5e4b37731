import { schemaFault } from "@/lib/definition/arguments";
import { takesAnyArgument } from "@/lib/definition/model-arguments";
import { problem } from "@/lib/definition/problem";
import { isBuiltIn, isRemote, type Tool } from "@/lib/definition/schema/tool";
import { pathsInTemplate } from "@/lib/definition/template/render";
import { texts } from "@/lib/language/texts";
import { type Problems, required } from "./checks";
import { type Names, withLocal } from "./names";
import { requestProblems, type SecretInfo } from "./request";
import { templateProblems } from "./templates";

function* parameterProblems({ parameters }: Tool, path: string): Problems {
  const noChoices = Object.entries(parameters.properties ?? {}).filter(([, property]) => property.enum?.length === 0);
  for (const [name] of noChoices) {
    yield problem(`${path}.properties.${name}.enum`, texts.definition.tools.noChoices);
  }
  // Skipped for an empty list of choices, which was reported above in plainer words than the validator's.
  const fault = noChoices.length === 0 && schemaFault(parameters);
  if (fault) {
    yield problem(path, texts.definition.tools.badSchema({ fault }));
  }
  if (Object.keys(parameters.properties ?? {}).some((name) => !name.trim())) {
    yield problem(path, texts.definition.tools.parameterName);
  }
}

function* bindProblems(template: string, path: string, names: Names): Problems {
  yield* required(template, path, texts.definition.tools.bindSource);
  yield* templateProblems(template, path, names);
  for (const [root = ""] of pathsInTemplate(template)) {
    if (!names.variables.includes(root) || names.trusted.includes(root) || names.written.includes(root)) continue;
    yield problem(path, texts.definition.tools.untrustedBind({ root }));
  }
}

export function* toolProblems(tool: Tool, path: string, names: Names, args: string[], secrets: SecretInfo[]): Problems {
  if (isBuiltIn(tool.id)) {
    yield problem(`${path}.id`, texts.definition.tools.builtInId({ id: tool.id }));
  }
  yield* parameterProblems(tool, `${path}.parameters`);
  for (const [name, template] of Object.entries(tool.bind ?? {}))
    yield* bindProblems(template, `${path}.bind.${name}`, names);
  if (isRemote(tool)) {
    yield* requestProblems(tool, path, { ...withLocal(names, args), inRequest: true }, secrets);
  } else if (args.length === 0 && !takesAnyArgument(tool)) {
    yield problem(`${path}.parameters`, texts.records.noFields);
  }
  yield* templateProblems(tool.label, `${path}.label`, names);
  yield* templateProblems(tool.doneMessage, `${path}.doneMessage`, names);
}
