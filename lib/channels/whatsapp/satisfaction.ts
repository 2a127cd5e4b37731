import type { Chat } from "@/lib/channels/kind";
import { textsIn } from "@/lib/language/texts";
import type { Payload } from "./payload";
import { tapId } from "./taps";
import { windowClosesAt } from "./window";

/** Leaves time for the attempts at sending. */
const MARGIN_MS = 10 * 60_000;

/** Two buttons whose owner is the conversation. Past the 24 hours it would take a paid template, so it is not asked. */
export function askSatisfaction(chat: Pick<Chat, "conversationId" | "language" | "wroteAt">): Payload | undefined {
  if (windowClosesAt(chat.wroteAt) <= Date.now() + MARGIN_MS) return undefined;
  const { question, up, down } = textsIn(chat.language).widget.satisfaction;
  const owner = chat.conversationId;
  const choices = [
    { id: tapId({ owner, verb: "yes" }), title: `👍 ${up}` },
    { id: tapId({ owner, verb: "no" }), title: `👎 ${down}` },
  ];
  return { type: "buttons", text: question, choices };
}
