import type { Input, Voice } from "@/lib/channels/kind";
import { textsIn } from "@/lib/language/texts";
import { tapCard } from "./cards/card";
import { typeInForm } from "./cards/form";
import { QUESTION, tapQuestion } from "./cards/question";
import type { Step } from "./cards/step";
import type { Payload } from "./payload";
import { fit } from "./show/fit";
import { remember, type Thread } from "./state";
import { readTap, type Tap, tapId } from "./taps";

type Talk = Thread & Voice<Payload>;

function stepFor(tap: Tap, title: string, talk: Talk): Step {
  const { owner: cardId, verb } = tap;
  if (cardId === talk.card?.id) return tapCard(talk.card, tap, talk);
  const answeredBy = talk.state?.answeredBy;
  // Another row of a list that was just answered is a change of mind, which the base would take for a double tap.
  const isSecondThought = readTap(answeredBy)?.owner === cardId && answeredBy !== tapId(tap);
  // The base runs nothing for a card that no longer waits, and tells a double tap from a late one.
  if (!cardId.startsWith(`${QUESTION}_`) && !isSecondThought)
    return { input: { type: "answer", cardId, status: verb === "no" ? "rejected" : "accepted", text: title } };
  const step = tapQuestion(tap, talk);
  if (!step) talk.say(textsIn(talk.language).channels.toCustomer.cardClosed);
  return step ?? { input: { type: "aside", text: title } };
}

/**
 * What a message means at this point of the conversation. For a tap, `tapped` is the id of the button or row, and the
 * message's text is its title.
 */
export function interpret(input: Input, tapped: string | undefined, talk: Talk): Input {
  if (input.type !== "message") return input;
  const tap = readTap(tapped);
  if (tap?.owner === talk.conversationId) return { type: "satisfaction", rating: tap.verb === "yes" ? "up" : "down" };
  const step = tap ? stepFor(tap, input.text, talk) : talk.card && typeInForm(talk.card, input, talk);
  if (!step) {
    if (!input.early) remember(talk, { question: undefined });
    return input;
  }
  if (step.input?.type === "answer" && step.input.cardId === talk.card?.id) talk.state = { answeredBy: tapped };
  if (step.show) for (const payload of fit(talk, "", step.show)) talk.send(payload);
  return step.input ?? { type: "aside" };
}
