import { isDeepStrictEqual } from "node:util";
import type { Options } from "@/lib/definition/schema/action";
import { evaluateItems, renderValue } from "@/lib/definition/template/render";
import { resolveChoices, valueBehind } from "@/lib/engine/gate/resolve-options";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import type { Option } from "@/lib/protocol/parts";
import type { Task, Variable } from "./task";
import { isTrusted, isTrustedPick } from "./trust";

/** Stores the entries behind a value only when it holds a pick. */
export const variableOf = (value: unknown, item: unknown, trusted: boolean): Variable =>
  item === undefined || isDeepStrictEqual(value, item) ? { value, trusted } : { value, item, trusted };

/** A step's templated value. A copy of a picked option keeps its fields. */
export function renderVariable(turn: Turn, template: unknown): Variable {
  const scope = buildScope(turn);
  const item = renderValue(template, scope, evaluateItems);
  return variableOf(renderValue(template, scope), item, isTrusted(turn, template));
}

/** Keeps the entries behind the options, since a lookup may replace their list while the customer is choosing. */
export function offerOptions(turn: Turn, task: Task, name: string, options?: Options, multiple?: boolean): void {
  if (!options || Array.isArray(options)) return;
  const choices = resolveChoices(options, buildScope(turn), multiple);
  task.offered = {
    ...task.offered,
    [name]: Object.fromEntries(choices.map(({ option, item }) => [option.value, item])),
  };
}

/** What the customer answered for a variable. `answer` names options as they were `shown`. */
export function answerVariable(
  turn: Turn,
  task: Task,
  { name, options, shown }: { name: string; options?: Options; shown?: Option[] },
  answer: unknown,
): Variable {
  const items = new Map(Object.entries((options && task.offered?.[name]) ?? {}));
  delete task.offered?.[name];
  const item = Array.isArray(answer) ? answer.map((one) => items.get(one)) : items.get(String(answer));
  return variableOf(valueBehind(answer, shown), items.size > 0 ? item : undefined, isTrustedPick(turn, options));
}
