import type { Seen } from "@/lib/inbox/collisions";
import type { TeamConversation } from "@/lib/inbox/get-conversation";

/** What is on screen, sent with an action so that the server refuses one that would override anything newer. */
export const seenIn = ({ status, assigneeId, messages }: TeamConversation): Seen => ({
  status,
  assigneeId,
  position: messages.at(-1)?.position ?? 0,
});
