import { problem } from "../problem";
import type { Action, Options } from "../schema/action";
import type { Definition } from "../schema/definition";
import type { Tool } from "../schema/tool";
import { bareExpression, pathsIn, reservedNames } from "../template/render";
import type { Problems } from "./checks";

/** What a template can read besides the runtime's own variables. */
export type Names = {
  tools: string[];
  variables: string[];
  /** The variables that can hold something a customer did not choose. */
  trusted: string[];
  /** A call's arguments, or an option's `item`. */
  local: string[];
};

export const withLocal = (names: Names, local: string[]): Names => ({ ...names, local: [...names.local, ...local] });

export const argumentsOf = ({ parameters, bind }: Tool): string[] => Object.keys({ ...parameters.properties, ...bind });

function inputsOf(action: Action | undefined): { name: string; options?: Options }[] {
  if (action?.type === "form") return action.fields;
  return action?.type === "select" ? [action] : [];
}

const isFromResult = (options: Options | undefined) =>
  options && "from" in options && pathsIn(bareExpression(options.from))?.[0]?.[0] === "results";

export function namesOf({ tools, variables, instructions }: Definition): Names {
  const inputs = instructions.flatMap(({ action }) => inputsOf(action));
  const withDefault = variables.filter((variable) => variable.default);
  return {
    tools: tools.map(({ id }) => id),
    variables: [...variables, ...inputs].map(({ name }) => name),
    trusted: [...withDefault, ...inputs.filter(({ options }) => isFromResult(options))].map(({ name }) => name),
    local: [],
  };
}

/** Templates read these as constants, and objects treat the last one specially. */
const UNREADABLE = ["true", "false", "nil", "null", "empty", "blank", "__proto__"];

export function* variableNameProblems(name: string, path: string): Problems {
  if (reservedNames.includes(name.split(".")[0] ?? "") || UNREADABLE.includes(name)) {
    yield problem(
      path,
      `The name "${name}" is reserved. Choose another.`,
      `El nombre «${name}» está reservado. Elige otro.`,
    );
  } else if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)) {
    yield problem(
      path,
      "Write a name that starts with a letter and has only letters, digits and _, such as order_number.",
      "Escribe un nombre que empiece con una letra y solo tenga letras, números y _, como numero_pedido.",
    );
  }
}
