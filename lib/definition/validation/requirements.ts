import { takesAnyArgument } from "@/lib/definition/model-arguments";
import { problem } from "@/lib/definition/problem";
import { answerVariables, pathsInComparison } from "@/lib/definition/procedures/variables";
import { comparisonsIn } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { type Problems, required } from "./checks";
import { callNames, type Names, withLocal } from "./names";
import { comparingProblems } from "./procedures-branch";
import { templateProblems } from "./templates";

const words = texts.definition.tools;

export function* requirementProblems(definition: Definition, shared: Names): Problems {
  if (!definition.tools.some(({ requires }) => requires?.length)) return;
  const names = withLocal(shared, ["args"]);
  const fromPage = names.variables.filter((name) => !names.trusted.includes(name) && !names.written.includes(name));
  const untrusted = [...answerVariables(definition), ...fromPage];

  for (const [index, tool] of definition.tools.entries()) {
    const args = callNames(definition, [tool.id]);
    for (const [at, { when, message }] of (tool.requires ?? []).entries()) {
      const path = `tools.${index}.requires.${at}`;
      yield* comparingProblems(when, `${path}.when`, names);
      for (const [root = "", key] of comparisonsIn(when).flatMap(pathsInComparison)) {
        if (root !== "args" && untrusted.includes(root))
          yield problem(`${path}.when`, words.untrustedRequirement({ root }));
        if (root !== "args" || key === undefined || args.includes(key) || takesAnyArgument(tool)) continue;
        yield problem(`${path}.when`, texts.definition.variables.noSuchParameter({ root: key }));
      }
      yield* required(message, `${path}.message`, words.requirementMessage);
      yield* templateProblems(message, `${path}.message`, names);
    }
  }
}
