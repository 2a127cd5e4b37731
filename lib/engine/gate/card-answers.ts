import type { ActionPart, Option } from "@/lib/protocol/parts";

export type CardAnswer = {
  name: string;
  /** Undefined for a field left blank. */
  value: unknown;
  wording: { label?: string; value?: string };
  sensitive?: boolean;
};

const labelsOf = (options: Option[] | undefined, value: unknown) =>
  options
    ?.filter((option) => [value].flat().includes(option.value))
    .map((option) => option.label)
    .join(", ");

/** The values that an accepted card gives, by name. A select's goes by `selectName`. */
export function cardAnswers(card: ActionPart, selectName?: string): CardAnswer[] {
  if (selectName !== undefined) {
    return [{ name: selectName, value: card.value, wording: { value: labelsOf(card.options, card.value) } }];
  }
  const values = new Map(Object.entries(card.value ?? {}));
  return (card.fields ?? []).map(({ name, label, options, sensitive }) => {
    const value = values.get(name);
    return { name, value, wording: { label, value: labelsOf(options, value) }, sensitive };
  });
}
