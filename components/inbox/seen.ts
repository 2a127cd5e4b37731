import type { Seen } from "@/lib/inbox/collisions";
import type { TeamConversation } from "@/lib/inbox/get-conversation";

/** What is on screen, sent with an action so that the server refuses one that would override anything newer. */
export const seenIn = ({ status, assigneeId, messages }: TeamConversation): Seen => ({
  status,
  assigneeId,
  position: messages.at(-1)?.position ?? 0,
});

const underWay = new Map<string, Promise<unknown>>();

export function trackSending(conversationId: string, request: Promise<unknown>): void {
  underWay.set(conversationId, request);
  const forget = () => underWay.delete(conversationId);
  request.then(forget, forget);
}

/**
 * Settles when the reply being sent is stored, and rejects if it fails. Resolving must wait for it, because a reply
 * that arrived later would reopen the conversation.
 */
export const whenSent = (conversationId: string) => underWay.get(conversationId);
