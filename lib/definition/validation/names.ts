import { problem } from "@/lib/definition/problem";
import { keptVariables, writtenVariables } from "@/lib/definition/procedures/variables";
import { suppliedBy } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";
import { reservedNames } from "@/lib/definition/template/render";
import { texts } from "@/lib/language/texts";
import { type Problems, reserved } from "./checks";

/** What a template can read besides the runtime's own variables. */
export type Names = {
  tools: string[];
  variables: string[];
  /** The variables with a default. `bind` reads that, never what the host page sent. */
  trusted: string[];
  /** What procedures' steps give a value to, and is visible here. */
  written: string[];
  /** A call's arguments, or an option's `item`. */
  local: string[];
  inProcedure?: boolean;
  /** In a tool's URL or headers, where an unknown name is most likely a parameter still to be added. */
  inRequest?: boolean;
};

export const withLocal = (names: Names, local: string[]): Names => ({ ...names, local: [...names.local, ...local] });

export const argumentsOf = ({ parameters, bind }: Tool): string[] => Object.keys({ ...parameters.properties, ...bind });

export function namesOf({ tools, variables, procedures }: Definition): Names {
  return {
    tools: tools.map(({ id }) => id),
    variables: variables.map(({ name }) => name),
    trusted: variables.filter((variable) => variable.default).map(({ name }) => name),
    written: keptVariables(procedures),
    local: [],
  };
}

/** A tool and its cards can be reached from any step, so they may read whatever a procedure writes. */
export const duringProcedures = (names: Names, { procedures }: Definition): Names => ({
  ...names,
  written: writtenVariables(procedures),
});

/** What a call of these tools holds: their arguments, and whatever their cards ask for. */
export function callNames({ tools, instructions }: Definition, toolIds: string[]): string[] {
  const gates = instructions.filter((item) => item.tools.some((id) => toolIds.includes(id)));
  return [
    ...tools.filter(({ id }) => toolIds.includes(id)).flatMap(argumentsOf),
    ...gates.flatMap(({ action }) => (action ? suppliedBy(action) : [])),
  ];
}

/** Templates read these as constants, and objects treat the last one specially. */
const UNREADABLE = ["true", "false", "nil", "null", "empty", "blank", "__proto__"];

export function* variableNameProblems(name: string, path: string, alsoReserved: string[] = []): Problems {
  if ([...reservedNames, ...alsoReserved].includes(name.split(".")[0] ?? "") || UNREADABLE.includes(name)) {
    yield reserved(name, path);
  } else if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)) {
    yield problem(path, texts.definition.variables.badName);
  }
}
