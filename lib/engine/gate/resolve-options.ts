import { MAX_OPTIONS, type Options } from "@/lib/definition/schema/action";
import { atEntry, entriesOf } from "@/lib/definition/template/entries";
import { render, type Scope } from "@/lib/definition/template/render";
import { holds } from "@/lib/engine/procedures/conditions";
import type { Option } from "@/lib/protocol/parts";

function renderOption(option: Option, scope: Scope): Option {
  const value = render(option.value, scope);
  const description = render(option.description ?? "", scope);
  return { value, label: render(option.label, scope) || value, ...(description && { description }) };
}

/** An option and, if it came from a list, the entry behind it. */
type Choice = { option: Option; item?: unknown };

function listed(options: Options, scope: Scope): Choice[] {
  if (Array.isArray(options)) return options.map((option) => ({ option: renderOption(option, scope) }));
  // Without the call's arguments, so that the model cannot pass a list of its own under the variable's name.
  const own = { ...scope, args: undefined, argItems: undefined };
  const { from, where } = options;
  return (entriesOf(from, own) ?? [])
    .filter((entry) => !where || holds(where, atEntry(own, entry), new Map()) === true)
    .slice(0, MAX_OPTIONS)
    .map((entry) => ({ option: renderOption(options, atEntry(own, entry)), item: entry.item }));
}

/** An answer names its option by value, so a value that repeats is marked with its count. */
const COPY = /#~\d+$/;
const occurrence = (all: string[], index: number) => all.slice(0, index + 1).filter((one) => one === all[index]).length;

export const withCopiesMarked = (values: string[]): string[] =>
  values.map((value, index) => (occurrence(values, index) > 1 ? `${value}#~${occurrence(values, index)}` : value));

/** An answer without those marks. */
export function valueBehind(answer: unknown, shown: Option[] = []): unknown {
  if (Array.isArray(answer)) return answer.map((one) => valueBehind(one, shown));
  const first = typeof answer === "string" ? answer.replace(COPY, "") : answer;
  return shown.some(({ value }) => value === first) ? first : answer;
}

/** Two identical lines of an order stay two where several can be picked. Where only one can, they are the same choice. */
export function resolveChoices(options: Options, scope: Scope, multiple = false): Choice[] {
  const looks = ({ option }: Choice) => JSON.stringify(option);
  const choices = listed(options, scope).filter(({ option }) => option.value);
  const written = choices.map(looks);
  const kept = choices.filter((_, index) => multiple || occurrence(written, index) === 1);
  const values = withCopiesMarked(kept.map(({ option }) => option.value));
  return kept.map(({ option, item }, index) => {
    const count = multiple ? occurrence(written, index) : 1;
    const label = count > 1 ? `${option.label} (${count})` : option.label;
    return { option: { ...option, value: values[index] ?? option.value, label }, item };
  });
}

/** The options as they are frozen with the card. */
export const resolveOptions = (options: Options, scope: Scope, multiple = false): Option[] =>
  resolveChoices(options, scope, multiple).map(({ option }) => option);
