import { z } from "zod";
import { cardLink } from "@/lib/channels/card-link/token";
import type { Chat, Outgoing } from "@/lib/channels/kind";
import { markdownAsText } from "@/lib/conversations/email/markdown-as-text";
import { textsIn } from "@/lib/language/texts";
import type { MessagePart, Option } from "@/lib/protocol/parts";
import { SIGNATURE_MARK } from "./html-as-text";
import { REPLY_PREFIX } from "./read-mail";
import { threadSchema } from "./receive";
import type { Mailbox } from "./settings";

/** Plain text only, so that nothing that a person or a model wrote can become markup. */
export const payloadSchema = threadSchema.extend({
  text: z.string(),
  fileIds: z.array(z.string()),
  isAutomatic: z.boolean(),
});
export type Payload = z.infer<typeof payloadSchema>;

type Thread = Chat<Mailbox, z.infer<typeof threadSchema>>;

/** A longer list would bury the link. */
const MAX_LISTED_OPTIONS = 10;

const bullets = (options: Option[] = []) => options.map(({ label }) => `• ${label}`).join("\n");

function paragraphsOf(part: MessagePart, { language, conversationId }: Thread): string[] {
  const { widget, mailbox } = textsIn(language);
  switch (part.type) {
    case "text": {
      const replies = part.listsReplies ? [] : (part.replies ?? []);
      return [markdownAsText(part.text, part.literal), bullets(replies)];
    }
    case "action": {
      const details = (part.details ?? []).map(({ label, value }) => `${label}: ${value}`).join("\n");
      const options = (part.options ?? []).length <= MAX_LISTED_OPTIONS ? bullets(part.options) : "";
      return [part.message, details, options, `${mailbox.toCustomer.answerHere}\n${cardLink(conversationId, part.id)}`];
    }
    case "tool_call":
      return [`[${part.label}: ${widget.tool[part.shownAs ?? part.status]}]`];
    case "approval":
      return [`[${part.label}: ${widget.approval[part.status]}]`];
    case "source":
      return part.url ? [`${part.title}\n${part.url}`] : [];
    case "file":
      return [];
  }
}

/** One email for all the parts. A card that still waits is added to the agent's reply, which may point to it. */
export function render({ origin, parts, sender }: Outgoing, chat: Thread): Payload[] {
  const { channel, state, card, language } = chat;
  const { widget, mailbox } = textsIn(language);
  const isRepeated = card && origin === "agent" && !parts.some(({ type }) => type === "action");
  const paragraphs = [...parts, ...(isRepeated ? [card] : [])].flatMap((part) => paragraphsOf(part, chat));
  const signature = [origin === "team" ? sender : widget.ai, channel.config.name].filter(Boolean).join("\n");
  const subject = state?.subject || mailbox.toCustomer.subject;
  return [
    {
      subject: REPLY_PREFIX.test(subject) ? subject : `Re: ${subject}`,
      references: state?.references ?? [],
      text: [...paragraphs, signature && `${SIGNATURE_MARK}\n${signature}`].filter(Boolean).join("\n\n"),
      fileIds: parts.flatMap((part) => (part.type === "file" ? part.id : [])),
      isAutomatic: origin !== "team",
    },
  ];
}
