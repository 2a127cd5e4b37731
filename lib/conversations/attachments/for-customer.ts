import { mapValues } from "@/lib/definition/fields";
import type { Message } from "@/lib/protocol/conversation";
import type { ActionPart, FilePart } from "@/lib/protocol/parts";
import { signedLink } from "./links";

/** An `<img>` on another site sends no credential, so each reading gives the customer short-lived links. */
const linked = (file: FilePart): FilePart => ({ ...file, url: signedLink(file.id, 1) });

export function cardForCustomer(card: ActionPart): ActionPart {
  if (!card.files) return card;
  return { ...card, files: mapValues(card.files, (file) => linked(file)) };
}

export function forCustomer(message: Message): Message {
  const parts = message.parts.map((part) =>
    part.type === "file" ? linked(part) : part.type === "action" ? cardForCustomer(part) : part,
  );
  return { ...message, parts };
}
