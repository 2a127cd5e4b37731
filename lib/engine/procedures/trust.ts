import { templatesIn } from "@/lib/definition/procedures/variables";
import type { Options } from "@/lib/definition/schema/action";
import { bareExpression, pathsInTemplate } from "@/lib/definition/template/render";
import { declaredOnly } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import { variablesOf } from "./task";

/** Whether a templated value reads nothing that the customer or their page chose. A copy keeps its source's trust. */
export function isTrusted(turn: Turn, value: unknown): boolean {
  const variables = new Map(Object.entries(variablesOf(turn.state)));
  const fromPage = declaredOnly(turn.definition, turn.pageVariables);
  const read = templatesIn(value).flatMap(pathsInTemplate);
  return read.every(([name = ""]) => variables.get(name)?.trusted ?? !Object.hasOwn(fromPage, name));
}

/** An option picked from a trusted list, such as a tool's result, is trusted too. */
export function isTrustedPick(turn: Turn, options: Options | undefined): boolean {
  return (
    options !== undefined &&
    "from" in options &&
    isTrusted(turn, [`{{${bareExpression(options.from)}}}`, options.value])
  );
}
