import { newId } from "@/lib/definition/new-id";
import type { Action, Detail } from "@/lib/definition/schema/action";
import { atEntry, entriesOf } from "@/lib/definition/template/entries";
import { asText, render, type Scope } from "@/lib/definition/template/render";
import { concealed } from "@/lib/engine/mask";
import { compare } from "@/lib/engine/procedures/conditions";
import type { ActionPart } from "@/lib/protocol/parts";
import { checkAnswer } from "./check-answer";
import { isRuledOut, layOutForm } from "./lay-out-form";
import { minimumOf } from "./minimum";
import { suggestedOptions, suggestedText } from "./prefill";
import { resolveOptions, withCopiesMarked } from "./resolve-options";

function prefilled(card: ActionPart, suggestion: unknown): ActionPart {
  const { value } = checkAnswer(card, suggestion);
  return value && Object.keys(value).length > 0 ? { ...card, value } : card;
}

/** The lines that the admin worded. One whose value comes out empty is left out. */
function renderDetails(details: Detail[], scope: Scope, sensitive: string[]) {
  const write = (value: unknown) => concealed(asText(value), sensitive);
  return details
    .flatMap(({ label, value, from }) => {
      const scopes = from ? (entriesOf(from, scope) ?? []).map((entry) => atEntry(scope, entry)) : [scope];
      return scopes.map((at) => ({ label: render(label, at, write), value: render(value, at, write) }));
    })
    .filter(({ value }) => value.trim());
}

/** The card as the customer will see it, prefilled from `args`. Undefined when a list of options is empty. */
export function renderCard(
  action: Action,
  scope: Scope,
  sensitive: string[],
  args = scope.args ?? {},
): ActionPart | undefined {
  const message = render(action.message, scope, (value) =>
    concealed(asText(value), action.type === "confirm" ? sensitive : []),
  );
  const card: ActionPart = { type: "action", id: newId("card"), status: "pending", kind: action.type, message };

  if (action.type === "confirm" && action.details?.length) {
    return { ...card, details: renderDetails(action.details, scope, sensitive) };
  }

  if (action.type === "select") {
    const options = resolveOptions(action.options, scope, action.multiple);
    if (options.length === 0) return undefined;
    const suggested = withCopiesMarked(suggestedOptions(args[action.name], options));
    if (action.multiple) return prefilled({ ...card, options, multiple: true }, suggested);
    return prefilled({ ...card, options }, suggested[0]);
  }

  if (action.type === "form") {
    const rendered = action.fields.map(({ options = [], page, when, min, ...field }) => ({
      ...field,
      label: render(field.label, scope),
      ...(min !== undefined && { min: minimumOf(field.type, min, scope) }),
      ...(field.type === "select" && { options: resolveOptions(options, scope) }),
    }));
    const form = layOutForm(action, rendered, {
      scope,
      text: (template) => render(template, scope),
      decide: (comparison) => compare(comparison, scope),
    });
    const fields = form.fields.filter((field) => !isRuledOut(field));
    if (fields.some((field) => field.options?.length === 0)) return undefined;
    return prefilled(
      { ...card, ...form },
      Object.fromEntries(fields.map((field) => [field.name, suggestedText(field, args[field.name], scope)])),
    );
  }
  return card;
}
