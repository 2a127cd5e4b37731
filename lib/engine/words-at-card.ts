import { isDeepStrictEqual } from "node:util";
import { isFields } from "@/lib/definition/fields";
import { gatesOf } from "@/lib/definition/gates";
import { newId } from "@/lib/definition/new-id";
import { asText } from "@/lib/definition/template/render";
import { textsIn } from "@/lib/language/texts";
import { stepsIn } from "@/lib/protocol/history";
import type { ActionPart } from "@/lib/protocol/parts";
import { spokenIn, toCustomer } from "./phrases";
import { bareAnswer, openCard } from "./procedures/card-slots";
import { findOption } from "./procedures/reading/find-option";
import { onlyAgrees } from "./procedures/reading/talk";
import { buildScope } from "./scope";
import { newStart, newText, type Outcome, type Running, type Turn } from "./turn";

// Typed text never answers a card. A yes leaves it waiting. Anything else dismisses it at once, so that its buttons
// cannot act on values that the words have changed; if it is still wanted, a new one takes its place.

/** A yes that names an option is an answer to fill in. */
export const keepsCard = (card: ActionPart, text: string): boolean =>
  onlyAgrees(text) && !findOption(text, card.options);

const acceptLabel = (turn: Turn, { kind }: ActionPart) => textsIn(spokenIn(turn)).widget.card[kind][1];

/** Answers a typed yes at a card that is still waiting. */
export async function* pointToButtons(turn: Turn): Running<Outcome | undefined> {
  const { paused } = turn.state;
  if (!paused || newStart(turn) || !newText(turn).split("\n").every(onlyAgrees)) return undefined;
  yield* turn.reply.say(toCustomer(turn).useButtons(paused.card && acceptLabel(turn, paused.card)));
  return { type: "finished" };
}

/** When the words are a bare answer to a card that the model raised, makes its call again with that answer in it. */
export async function* repeatCall(turn: Turn): Running<void> {
  const { dismissed, history, reply, state } = turn;
  const fields = openCard(turn)?.fields ?? [];
  const answer = bareAnswer(fields, newText(turn), buildScope(turn));
  const call = stepsIn(history)
    .flatMap((step) => step.calls)
    .find(({ id }) => id === dismissed?.callId);
  if (!dismissed || !answer || !call || call.byStep || !isFields(call.input)) return;

  const [[name, value] = [""]] = Object.entries(answer);
  const isOneTooMany = Array.isArray(value) && !dismissed.card?.multiple;
  // A provider's metadata belongs to the call that it made.
  const basic = call.providerMetadata?.basic;
  const again = {
    id: newId("call"),
    tool: call.tool,
    input: call.input,
    ...(basic && { providerMetadata: { basic } }),
  };
  const waiting = dismissed.for;
  if (waiting.type === "choice" && !isOneTooMany) {
    // Basic mode's "which of these?" guards nothing, so words may settle it.
    reply.addStep("", [{ ...again, result: { status: "success", body: value } }]);
    return;
  }
  if (waiting.type === "gate" && !gatesOf(turn.definition, call.tool).some(({ id }) => id === waiting.gateId)) return;
  if (dismissed.card?.fields?.some((field) => field.name === name && field.sensitive)) {
    state.sensitive.push(asText(value));
  }
  if (isOneTooMany) yield* reply.say(toCustomer(turn).onlyOne);
  else again.input = { ...call.input, ...answer };
  turn.hasFilledIn = !isOneTooMany;
  reply.addStep("", [again]);
}

/** Says what became of the customer's words, ahead of the card that follows the one they wrote at. */
export function* explainCard(turn: Turn, card: ActionPart) {
  const before = turn.dismissed?.card;
  if (!before) return;
  const isSame = (...keys: (keyof ActionPart)[]) => keys.every((key) => isDeepStrictEqual(before[key], card[key]));
  const words = toCustomer(turn);
  const isFilledIn = card.value && (turn.hasFilledIn || (isSame("kind", "message") && !isSame("value")));
  if (isFilledIn) yield* turn.reply.remark(words.filledIn(acceptLabel(turn, card)));
  else if (isSame("kind", "message", "details") && !turn.reply.steps.some(({ text }) => text)) {
    yield* turn.reply.remark(words.unchanged);
  }
}
