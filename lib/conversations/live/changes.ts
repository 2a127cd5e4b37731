import { z } from "zod";
import { defineChannel } from "@/lib/platform/channel";

const changeSchema = z.object({ workspaceId: z.string(), conversationId: z.string(), epoch: z.number() });
export type Change = z.infer<typeof changeSchema>;

/** A conversation may have changed. Follow it by its id, or all of a workspace's by that one's. */
export const changes = defineChannel("cauce_conversations", changeSchema, (change) => [
  change.conversationId,
  change.workspaceId,
]);
