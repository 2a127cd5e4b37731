import type { Action } from "@/lib/definition/schema/action";
import { asText, pathsInTemplate } from "@/lib/definition/template/render";
import type { Attempt } from "@/lib/engine/state";
import type { ModelCall } from "@/lib/protocol/history";
import type { ActionPart } from "@/lib/protocol/parts";

/** What a card shows of the arguments that the model chose, as text for the limits to judge. */
export function modelValuesOn(
  card: ActionPart,
  action: Action,
  call: ModelCall,
  { args, wording }: Attempt,
): string | undefined {
  const chosen = (call.byStep ? (call.filled ?? []) : Object.keys(args)).filter(
    (name) => name in args && !(name in wording),
  );
  const { message, ...rest } = action;
  const reads = (template: string) => pathsInTemplate(template).map(([name]) => name);
  const inMessage = reads(message);
  const elsewhere = reads(JSON.stringify(rest).replaceAll('\\"', '"'));
  const prefilled = action.type === "form" ? Object.keys(card.value ?? {}) : [];

  const shown = chosen.filter(
    (name) => action.type === "confirm" || [...inMessage, ...elsewhere, ...prefilled].includes(name),
  );
  const lines = shown.map((name) => `${name}: ${asText(args[name])}`);
  // The sentence around a value can be what makes it a price or a promise.
  if (shown.some((name) => inMessage.includes(name))) lines.unshift(card.message);
  return lines.join("\n") || undefined;
}
