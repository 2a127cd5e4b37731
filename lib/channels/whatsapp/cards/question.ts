import { MAX, type Prompt } from "@/lib/channels/whatsapp/payload";
import { areTitles, choice, listOf } from "@/lib/channels/whatsapp/show/list";
import { remember, type Thread } from "@/lib/channels/whatsapp/state";
import type { Tap } from "@/lib/channels/whatsapp/taps";
import { newId } from "@/lib/definition/new-id";
import { oneLine } from "@/lib/language/text";
import type { Option } from "@/lib/protocol/parts";
import type { Step } from "./step";

export const QUESTION = "ask";

/** An `ask` step's replies: buttons if they are few and short, and else a list. */
export function showQuestion(replies: Option[], thread: Thread): Prompt {
  const tap: Tap = { owner: newId(QUESTION), verb: "pick" };
  remember(thread, { question: { id: tap.owner, replies } });
  const labels = replies.map(({ label }) => label);
  const isShort = replies.length <= MAX.buttons && areTitles(labels, MAX.button);
  if (!isShort || replies.some(({ description }) => description))
    return listOf(thread, { text: "", options: replies, tap });
  return {
    type: "buttons",
    text: "",
    choices: labels.map((label, value) => choice({ ...tap, value }, oneLine(label))),
  };
}

/** Nothing if the question is no longer open: an old «Sí» must not answer a newer one. */
export function tapQuestion(tap: Tap, thread: Thread): Step | undefined {
  const { id, replies, tapped } = thread.state?.question ?? {};
  const place = Number(tap.value);
  if (id !== tap.owner) return undefined;
  if (!replies) return tap.verb === "pick" && tapped === place ? {} : undefined;
  if (tap.verb === "page")
    return { show: listOf(thread, { text: "", options: replies, tap: { ...tap, verb: "pick" }, at: place }) };
  const reply = replies[place];
  if (!reply) return undefined;
  remember(thread, { question: { id, tapped: place } });
  return { input: { type: "message", text: reply.value } };
}
