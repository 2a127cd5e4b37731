import { EventEmitter } from "node:events";
import { z } from "zod";
import { connection } from "@/db/client";
import { singleton } from "@/lib/server/singleton";

export const CHANGES_CHANNEL = "cauce_conversations";

const changeSchema = z.object({ workspaceId: z.string(), conversationId: z.string(), epoch: z.number() });
export type Change = z.infer<typeof changeSchema>;

const emitter = () => singleton("conversation-changes", () => new EventEmitter().setMaxListeners(0));

/** Tells this process at once; the database tells the others. */
export function announce(change: Change): void {
  emitter().emit(change.conversationId, change);
  emitter().emit(change.workspaceId, change);
}

/**
 * Calls `listener` when a conversation, or any of a workspace's, may have changed, until `until` aborts.
 * It gets no change when notices may have been missed.
 */
export function onChange(id: string, until: AbortSignal, listener: (change?: Change) => void): void {
  if (until.aborted) return;
  emitter().on(id, listener);
  until.addEventListener("abort", () => emitter().off(id, listener));
}

export async function listenForChanges(): Promise<void> {
  const wakeEveryone = () => {
    for (const id of emitter().eventNames()) emitter().emit(id);
  };
  await connection().listen(
    CHANGES_CHANNEL,
    (payload) => announce(changeSchema.parse(JSON.parse(payload))),
    wakeEveryone,
  );
}
