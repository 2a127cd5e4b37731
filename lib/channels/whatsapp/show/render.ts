import { ChannelError, type Outgoing } from "@/lib/channels/kind";
import { showCard } from "@/lib/channels/whatsapp/cards/card";
import { showQuestion } from "@/lib/channels/whatsapp/cards/question";
import { MAX, type Payload } from "@/lib/channels/whatsapp/payload";
import type { Thread } from "@/lib/channels/whatsapp/state";
import { windowClosesAt } from "@/lib/channels/whatsapp/window";
import { texts, textsIn } from "@/lib/language/texts";
import type { MessagePart, TextPart } from "@/lib/protocol/parts";
import { fit, paragraphs } from "./fit";
import { bold, plain, toMarkup } from "./markup";

const icons = { success: "✓", error: "✗", unknown: "⚠", pending: "⏳", approved: "✓", declined: "✗", expired: "✗" };

/** What became of an action is told from the record, as in the widget. */
function wordsOf(part: MessagePart, { language }: Thread): string | undefined {
  const { tool, approval } = textsIn(language).widget;
  if (part.type === "text") return toMarkup(part.text, part.literal);
  if (part.type === "approval") return `${icons[part.status]} ${plain(part.label)}: ${approval[part.status]}`;
  if (part.type !== "tool_call" || part.status === "running") return undefined;
  return `${icons[part.status]} ${plain(part.label)}: ${tool[part.shownAs ?? part.status]}`;
}

function sourcesOf(parts: MessagePart[], { language }: Thread): string | false {
  const sources = parts.flatMap((part) => {
    if (part.type !== "source") return [];
    return plain(/^https?:/i.test(part.url ?? "") ? `${part.title} (${part.url})` : part.title);
  });
  return sources.length > 0 && `${textsIn(language).widget.sources}: ${sources.join(" · ")}`;
}

/** A reply as the fewest WhatsApp messages that hold it, since each is billed. */
export function render({ origin, parts, sender }: Outgoing, thread: Thread): Payload[] {
  // The agent's own replies are left for Meta to refuse: by its clock, a webhook that came late may still be in time.
  if (origin === "team" && windowClosesAt(thread.wroteAt) <= Date.now())
    throw new ChannelError(texts.whatsapp.errors.windowClosed);

  // A card that still waits, as after a typed yes or a tap on an old one, is shown again: it may be far up the chat.
  const isAutomatic = origin === "agent" || origin === "channel";
  const card = parts.find((part) => part.type === "action") ?? (isAutomatic ? thread.card : undefined);
  const last = parts.findLast((part): part is TextPart => part.type === "text");
  const asking = !card && last?.replies?.length ? last : undefined;
  const prompt = card ? showCard(card, thread) : asking?.replies && showQuestion(asking.replies, thread);
  const spoken = parts.filter((part) => !(part === asking && asking.listsReplies));
  const words = paragraphs(...spoken.map((part) => wordsOf(part, thread)), sourcesOf(parts, thread));
  const text = sender && words ? `${bold(sender)}\n${words}` : words;

  const files = parts.flatMap((part) =>
    part.type === "file" ? { type: part.type, id: part.id, name: part.name, mediaType: part.mediaType } : [],
  );
  const [first, ...rest] = files;
  if (first && text && !prompt && text.length <= MAX.body) return [{ ...first, text }, ...rest];
  return [...fit(thread, text, prompt), ...files];
}
