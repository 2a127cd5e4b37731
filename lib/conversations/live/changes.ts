import { z } from "zod";
import { defineChannel } from "@/lib/platform/channel";

const changeSchema = z.object({ workspaceId: z.string(), conversationId: z.string(), epoch: z.number() });
export type Change = z.infer<typeof changeSchema>;

/**
 * Announces that a conversation may have changed. Follow a conversation's id, or a workspace's id for all of its
 * conversations.
 */
export const changes = defineChannel("cauce_conversations", changeSchema, (change) => [
  change.conversationId,
  change.workspaceId,
]);
