import { mapValues } from "@/lib/definition/fields";
import type { Problem } from "@/lib/definition/problem";
import { asText } from "@/lib/definition/template/render";
import { checkAnswer } from "@/lib/engine/gate/check-answer";
import { MASK } from "@/lib/engine/mask";
import { shownFields } from "@/lib/protocol/form";
import type { ActionPart, CardValue, Field, Option } from "@/lib/protocol/parts";
import { sameText } from "./matching";

const standIns: Record<string, string> = {
  email: "masked@example.com",
  contact: "masked@example.com",
  number: "987654",
  date: "2000-01-01",
  boolean: "no",
};

/** A case never holds a sensitive answer, so a valid one of the same type is played in its place. */
export function unmask(text: string, { expect = "text", options }: { expect?: string; options?: Option[] }): string {
  return text.replaceAll(MASK, () => options?.[0]?.value ?? standIns[expect] ?? MASK);
}

type CardAnswer = { status: "accepted" | "rejected"; value?: CardValue };

function optionValue(options: Option[] = [], given: unknown): string {
  const text = unmask(asText(given), { expect: "choice", options });
  const named = options.find(({ value }) => value === text) ?? options.find(({ label }) => sameText(label, text));
  return named?.value ?? text;
}

/** An answer as an admin would write it: options go by their labels, unless a label could be taken for another option. */
export function byLabels({ options, fields = [], value }: ActionPart): CardValue | undefined {
  const labelled = <Given>(given: Given, among?: Option[]) => {
    const label = among?.find((option) => option.value === given)?.label;
    return label && !/\n/.test(label) && optionValue(among, label) === given ? label : given;
  };
  if (typeof value !== "object") return labelled(value, options);
  if (Array.isArray(value)) return value.map((one) => labelled(one, options));
  const optionsOf = (key: string) => fields.find(({ name }) => name === key)?.options;
  return mapValues(value, (one, key) => labelled(one, optionsOf(key)));
}

/** An admin knows fields by their labels. What the answer leaves out keeps its prefill unless it is hidden, as in the widget. */
function formValue({ fields = [], value: prefill }: ActionPart, given: CardValue): unknown {
  if (typeof given === "string" || Array.isArray(given)) return given;
  const fieldOf = (key: string) =>
    fields.find(({ name }) => name === key) ?? fields.find(({ label }) => sameText(label, key));
  const entered = Object.entries(given).map(([key, value]) => {
    const field = fieldOf(key);
    if (field?.type === "select") return [field.name, optionValue(field.options, value)];
    return [field?.name ?? key, field && typeof value === "string" ? unmask(value, { expect: field.type }) : value];
  });
  const prefilled = Object.entries(prefill ?? {});
  const shown = shownFields(fields, Object.fromEntries([...prefilled, ...entered]));
  return Object.fromEntries([...prefilled.filter(([key]) => shown.some(({ name }) => name === key)), ...entered]);
}

function valueFor(card: ActionPart, given: CardValue | undefined): unknown {
  if (card.kind === "form") return formValue(card, given ?? {});
  if (card.kind !== "select") return undefined;
  const chosen = [given ?? card.value ?? []]
    .flat()
    .filter((option) => option !== "")
    .map((option) => optionValue(card.options, option));
  return card.multiple || chosen.length !== 1 ? chosen : chosen[0];
}

/** Nothing is uploaded in a test, so a file is its name. */
const asTyped = (field: Field): Field => (field.type === "file" ? { ...field, type: "text" } : field);

/** The card once answered, through the check that a browser's answer gets. */
export function answerCard(card: ActionPart, { status, value }: CardAnswer): { card: ActionPart; problems: Problem[] } {
  if (status === "rejected") return { card: { ...card, status, value: undefined }, problems: [] };
  const checked = checkAnswer({ ...card, fields: card.fields?.map(asTyped) }, valueFor(card, value));
  return { card: { ...card, status, value: checked.value }, problems: checked.problems };
}
