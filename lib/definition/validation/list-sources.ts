import { problem } from "@/lib/definition/problem";
import { referencesIn } from "@/lib/definition/procedures/references";
import { walkSteps, writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { Action, Options } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import { calculates } from "@/lib/definition/template/arithmetic";
import { bareExpression, pathsIn } from "@/lib/definition/template/render";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { Problems } from "./checks";

/** A field that names a list. */
type Source = { list: string; path: string };
/** A step, by its path in the definition. `order` is its place among all the steps as they are written. */
type Placed = { step: Step; path: string; procedure: number; order: number };

const words = texts.definition.lists;
const ENDS_IN_ONE_VALUE = /\|\s*(count|size|join|money|date|datetime|time|weekday|upcase|downcase)\b[^|]*$/;

const inOptions = (options: Options | undefined, path: string): Source[] =>
  options && "from" in options ? [{ list: options.from, path: `${path}.options.from` }] : [];

function inCard(action: Action, path: string): Source[] {
  if (action.type !== "form") return action.type === "select" ? inOptions(action.options, path) : [];
  return action.fields.flatMap(({ type, options }, index) =>
    type === "select" ? inOptions(options, `${path}.fields.${index}`) : [],
  );
}

function inStep({ step, path }: Placed): Source[] {
  if (step.type === "each") return [{ list: step.list, path: `${path}.list` }];
  if (step.type === "ask") return (step.expect ?? "choice") === "choice" ? inOptions(step.options, path) : [];
  return step.type === "card" ? inCard(step.action, `${path}.action`) : [];
}

/** Whether the step can leave a list in its variable or, with `inField`, in a field of it. */
function mayGiveList(placed: Placed, inField: boolean): boolean {
  const { step } = placed;
  if (step.type === "set") return typeof step.value === "object" || /^(\{\{[^{}]*\}\})?$/.test(String(step.value));
  if (step.type !== "ask" && step.type !== "card") return true;
  const isSeveral = step.type === "card" && step.action.type === "select" && step.action.multiple === true;
  return isSeveral || (inField && inStep(placed).length > 0);
}

/** Whether a step cannot have run by the time that another does. Inside an `each`, an earlier round may have. */
function comesAfter(writer: Placed, reader: Placed, all: Placed[]): boolean {
  const holdsBoth = ({ step, path }: Placed) =>
    step.type === "each" && [writer, reader].every((inner) => inner.path.startsWith(`${path}.`));
  const isKept = writer.step.type === "set" && writer.step.keep;
  return writer.procedure === reader.procedure && writer.order >= reader.order && !isKept && !all.some(holdsBoth);
}

function isNeverCalled({ tools, procedures }: Definition, all: Placed[], toolId: string): boolean {
  const named = procedures.flatMap((item) => (item.type === "free" && !item.deletedAt ? referencesIn(item.body) : []));
  return (
    tools.some(({ id, procedureOnly }) => id === toolId && procedureOnly) &&
    !named.some(({ kind, id }) => kind === "tool" && id === toolId) &&
    !all.some(({ step }) => step.type === "tool" && step.tool === toolId)
  );
}

/** Only what is certain: what a tool returns is not known until it runs. */
function whyNoList(definition: Definition, all: Placed[], list: string, reader?: Placed): Localized | undefined {
  const source = bareExpression(list);
  const [[name = "", key] = []] = pathsIn(source) ?? [];
  if (["now", "team"].includes(name) || ENDS_IN_ONE_VALUE.test(source) || calculates(source)) {
    return words.oneValue({ source });
  }
  // Another variable may stand in for the first.
  if (/\|\s*default\b/.test(source)) return undefined;
  if (name === "results")
    return key && isNeverCalled(definition, all, key) ? words.neverCalled({ tool: key }) : undefined;
  const writers = all.filter(({ step }) => writtenBy(step).includes(name));
  if (writers.length === 0) return undefined;
  if (!writers.some((writer) => mayGiveList(writer, key !== undefined))) return words.oneValue({ source });
  return reader && writers.every((writer) => comesAfter(writer, reader, all)) ? words.notYet({ name }) : undefined;
}

/** The options and loops whose list can never be there. */
export function* listSourceProblems(definition: Definition): Problems {
  const all = definition.procedures.flatMap((item, procedure) =>
    item.type === "free" || item.deletedAt
      ? []
      : [...walkSteps(item.steps, `procedures.${procedure}.steps`)].map((found, order) => ({
          ...found,
          procedure,
          order,
        })),
  );
  for (const reader of all) {
    for (const { list, path } of inStep(reader)) {
      const message = whyNoList(definition, all, list, reader);
      if (message) yield problem(path, message);
    }
  }
  for (const [index, { action, tools }] of definition.instructions.entries()) {
    for (const { list, path } of action ? inCard(action, `instructions.${index}.action`) : []) {
      const [[root, tool = ""] = []] = pathsIn(bareExpression(list)) ?? [];
      const isOwn = root === "results" && tools.includes(tool);
      const message = isOwn ? words.ownResult({ tool }) : whyNoList(definition, all, list);
      if (message) yield problem(path, message);
    }
  }
}
