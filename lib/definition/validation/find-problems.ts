import type { Problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { instructionProblems } from "./instructions";
import { limitProblems } from "./limits";
import { listSourceProblems } from "./list-sources";
import { callNames, duringProcedures, namesOf } from "./names";
import { procedureProblems } from "./procedures";
import type { SecretInfo } from "./request";
import { requirementProblems } from "./requirements";
import { settingProblems } from "./settings";
import { toolProblems } from "./tools";

/** What a definition is checked against, beyond itself. */
type ValidationContext = { secrets: SecretInfo[] };

/** Everything that keeps a draft from being published, apart from its plan. */
export function findProblems(definition: Definition, context: ValidationContext): Problem[] {
  const names = namesOf(definition);
  const inTools = duringProcedures(names, definition);
  return [
    ...settingProblems(definition, names),
    ...definition.instructions.flatMap((item, index) => [
      ...instructionProblems(item, `instructions.${index}`, definition, names),
    ]),
    ...definition.tools.flatMap((tool, index) => [
      ...toolProblems(tool, `tools.${index}`, inTools, callNames(definition, [tool.id]), context.secrets),
    ]),
    ...requirementProblems(definition, inTools),
    ...procedureProblems(definition, names),
    ...listSourceProblems(definition),
    ...limitProblems(definition.limits, names),
  ];
}
