import { EventEmitter } from "node:events";
import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { connection, db } from "@/db/client";
import { singleton } from "@/lib/server/singleton";

const CHANNEL = "cauce_typing";

/** Shorter than the pause that clients leave between signals, so that a steady typist loses none. */
const THROTTLE_MS = 2000;

const typingSchema = z.object({
  workspaceId: z.string(),
  conversationId: z.string(),
  who: z.enum(["team", "customer"]),
});
export type Typing = z.infer<typeof typingSchema>;

const emitter = () => singleton("typing", () => new EventEmitter().setMaxListeners(0));
const recent = () => singleton("typing-recent", () => new LRUCache<string, true>({ max: 10_000, ttl: THROTTLE_MS }));

/** Tells every instance, and stores nothing. Not for notes, nor inside a transaction. */
export async function signalTyping({ id, workspaceId }: { id: string; workspaceId: string }, who: Typing["who"]) {
  const payload = JSON.stringify({ workspaceId, conversationId: id, who } satisfies Typing);
  if (recent().has(payload)) return;
  recent().set(payload, true);
  await db().execute(sql`select pg_notify(${CHANNEL}, ${payload})`);
}

/** Calls `listener` when either side types in a conversation, or in any of a workspace's, until `until` aborts. */
export function onTyping(id: string, until: AbortSignal, listener: (typing: Typing) => void): void {
  if (until.aborted) return;
  emitter().on(id, listener);
  until.addEventListener("abort", () => emitter().off(id, listener));
}

export async function listenForTyping(): Promise<void> {
  const tell = (payload: string) => {
    const typing = typingSchema.parse(JSON.parse(payload));
    emitter().emit(typing.conversationId, typing);
    emitter().emit(typing.workspaceId, typing);
  };
  // A signal that was missed is already stale.
  await connection().listen(CHANNEL, tell, () => {});
}
