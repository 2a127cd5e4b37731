import { humanize } from "@/lib/definition/identifier";
import { type Tool, urlOf } from "@/lib/definition/schema/tool";
import { asText, evaluate, expressionsIn, pathsIn, type Values } from "@/lib/definition/template/render";
import { describeArguments } from "@/lib/engine/gate/describe-arguments";
import { findRecords, type Seen } from "@/lib/engine/gate/find-records";
import { withFrozen } from "@/lib/engine/gate/freeze";
import { concealed } from "@/lib/engine/mask";
import { buildScope, type ScopeSource } from "@/lib/engine/scope";
import type { Attempt } from "@/lib/engine/state";

/**
 * A call as the team reads it, in the agent's language. Unlike a confirm card it shows what `bind` fixed and the
 * variables in the tool's address, since those say whose order it is.
 */
export function describeCall(
  turn: ScopeSource & Seen,
  tool: Tool,
  attempt: Pick<Attempt, "frozen" | "wording">,
  args: Values,
) {
  const { sensitive } = turn.state;
  const variables = withFrozen(buildScope(turn), attempt.frozen);
  const scope = { ...variables, spoken: undefined, args, argItems: findRecords(turn, args) };
  const isVariable = ([root = ""]: string[]) => root !== "secrets" && !Object.hasOwn(args, root);
  const inAddress = [...new Set(expressionsIn(urlOf(tool)))]
    .filter((expression) => pathsIn(expression)?.every(isVariable))
    .map((expression) => ({
      label: humanize(expression.trim().replaceAll(".", "_")),
      value: concealed(asText(evaluate(expression, scope)), sensitive),
    }))
    .filter(({ value }) => value);
  return [...describeArguments({ ...tool, bind: undefined }, { ...attempt, args }, scope, sensitive), ...inAddress];
}
