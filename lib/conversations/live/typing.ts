import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { db } from "@/db/client";
import { defineChannel } from "@/lib/platform/channel";
import { singleton } from "@/lib/platform/singleton";

/** Shorter than the pause that clients leave between signals, so that a steady typist loses none. */
const THROTTLE_MS = 2000;

const typingSchema = z.object({
  workspaceId: z.string(),
  conversationId: z.string(),
  who: z.enum(["team", "customer"]),
});
export type Typing = z.infer<typeof typingSchema>;

/**
 * Announces that either side is typing. Follow a conversation's id, or a workspace's id for all of its conversations.
 */
export const typing = defineChannel("cauce_typing", typingSchema, (notice) => [
  notice.conversationId,
  notice.workspaceId,
]);

const recent = () => singleton("typing-recent", () => new LRUCache<string, true>({ max: 10_000, ttl: THROTTLE_MS }));

/** Tells the other side that someone is typing. Do not call it for notes, or inside a transaction. */
export async function signalTyping({ id, workspaceId }: { id: string; workspaceId: string }, who: Typing["who"]) {
  if (recent().has(`${id} ${who}`)) return;
  recent().set(`${id} ${who}`, true);
  await db().execute(sql`select ${typing.notify({ workspaceId, conversationId: id, who })}`);
}
