import { asText } from "@/lib/definition/template/render";
import type { EngineState } from "@/lib/engine/state";
import type { ModelCall } from "@/lib/protocol/history";
import type { ActionPart, Option } from "@/lib/protocol/parts";
import { valueBehind } from "./resolve-options";

type CardAnswer = {
  name: string;
  /** Undefined for a field left blank. */
  value: unknown;
  /** The same as the card names it, among the options `shown`. */
  given: unknown;
  shown?: Option[];
  wording: { label?: string; value?: string };
  sensitive?: boolean;
};

export const labelsOf = (options: Option[] | undefined, value: unknown) =>
  options
    ?.filter((option) => [value].flat().includes(option.value))
    .map((option) => option.label)
    .join(", ");

/** The values that an accepted card gives, by name. A select's goes by `selectName`. */
export function cardAnswers(card: ActionPart, selectName?: string): CardAnswer[] {
  if (selectName !== undefined) {
    const { value: given, options: shown } = card;
    return [
      { name: selectName, value: valueBehind(given, shown), given, shown, wording: { value: labelsOf(shown, given) } },
    ];
  }
  const values = new Map(Object.entries(card.value ?? {}));
  return (card.fields ?? []).map(({ name, label, options, sensitive }) => {
    const given = values.get(name);
    const wording = { label, value: labelsOf(options, given) };
    return { name, value: valueBehind(given, options), given, shown: options, wording, sensitive };
  });
}

/** What the model reads in place of a sensitive answer. */
export const WITHHELD = "(withheld)";

/** Lets the model know what was entered, unless it is sensitive. */
export function noteAnswer(state: EngineState, call: ModelCall, { name, value, sensitive }: CardAnswer): void {
  if (sensitive && value !== undefined) state.sensitive.push(asText(value));
  call.answers = { ...call.answers, [name]: sensitive ? WITHHELD : value };
}
