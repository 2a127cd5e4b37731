import { MAX_OPTIONS, type Options } from "@/lib/definition/schema/action";
import { bareExpression, evaluate, render, type Scope } from "@/lib/definition/template/render";
import type { Option } from "@/lib/protocol/parts";

function renderOption(option: Option, scope: Scope): Option {
  const value = render(option.value, scope);
  const description = render(option.description ?? "", scope);
  return { value, label: render(option.label, scope) || value, ...(description && { description }) };
}

/** The options as they are frozen with the card. */
export function resolveOptions(options: Options, scope: Scope): Option[] {
  let rendered: Option[];
  if (Array.isArray(options)) {
    rendered = options.map((option) => renderOption(option, scope));
  } else {
    // Without the call's arguments, so that the model cannot pass a list of its own under the variable's name.
    const list = evaluate(bareExpression(options.from), { ...scope, args: undefined });
    const items = Array.isArray(list) ? list.slice(0, MAX_OPTIONS) : [];
    rendered = items.map((item) => renderOption(options, { ...scope, args: { item } }));
  }
  // An answer names its option by value, so a blank or repeated one could not be chosen.
  return rendered.filter(({ value }, index) => value && rendered.findIndex((other) => other.value === value) === index);
}
