import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations, messages } from "@/db/schema/conversations";
import { traces } from "@/db/schema/log";
import { readState } from "@/lib/engine/state";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { loadSensitive } from "@/lib/traces/load-sensitive";
import { type RecordedReply, toReplies } from "./to-replies";

/** A stored conversation as it was lived. Nothing in `replies` is masked but their traces. */
export type Recording = {
  conversation: typeof conversations.$inferSelect;
  replies: RecordedReply[];
  sensitive: string[];
};

export async function loadRecording(agentId: string, conversationId: string): Promise<Recording> {
  const [conversation] = await db().select().from(conversations).where(eq(conversations.id, conversationId));
  if (conversation?.agentId !== agentId) throw notFound(texts.testCases.theConversation);
  const said = await db()
    .select()
    .from(messages)
    .where(eq(messages.conversationId, conversationId))
    .orderBy(messages.position);
  const traced = await db().select().from(traces).where(eq(traces.conversationId, conversationId));
  const sensitive = (await loadSensitive([conversationId])).get(conversationId) ?? [];
  const replies = toReplies(said, traced, { sensitive, results: readState(conversation.state).results });
  return { conversation, replies, sensitive };
}
