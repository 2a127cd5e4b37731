import { desc, eq } from "drizzle-orm";
import { prepared, slot } from "@/db/prepared";
import type { Locked } from "@/db/schema/conversations";
import { messages, type QueuedInput } from "@/db/schema/conversations";
import type { HistoryMessage } from "@/lib/protocol/history";
import { type MessagePart, startIn, textOf } from "@/lib/protocol/parts";

/** Bounds the cost of a turn in a long conversation. The engine trims further, by size. */
const RECENT_MESSAGES = 100;

const selectRecent = prepared((database) =>
  database
    .select({ id: messages.id, role: messages.role, parts: messages.parts, steps: messages.steps })
    .from(messages)
    .where(eq(messages.conversationId, slot("conversationId")))
    .orderBy(desc(messages.position))
    .limit(RECENT_MESSAGES),
);

function filesIn(parts: MessagePart[]) {
  // The model has a voice note's words, and would only be told that it cannot open it.
  if (parts.some((part) => part.type === "text" && part.transcribed)) return [];
  return parts
    .filter((part) => part.type === "file")
    .map(({ id, name, mediaType }) => (mediaType.startsWith("image/") ? { name, imageId: id } : { name }));
}

/** What the model may see. The messages that this turn answers come last, and those still queued are left out. */
export async function loadHistory({ tx, row }: Locked, answering: QueuedInput[]): Promise<HistoryMessage[]> {
  const recent = await selectRecent(tx, { conversationId: row.id });
  const queued = row.queue.flatMap((input) => (input.type === "message" ? [input.messageId] : []));
  const inputOf = (id: string) => answering.find(({ messageId }) => messageId === id);
  const isNew = (message: { id: string }) => inputOf(message.id) !== undefined;
  return recent
    .filter(({ id }) => id !== row.reply?.id && !queued.includes(id))
    .reverse()
    .sort((a, b) => Number(isNew(a)) - Number(isNew(b)))
    .map((message) => {
      const { role, parts, steps } = message;
      if (role === "assistant") return { role, steps };
      const input = inputOf(message.id);
      const waited = input?.type === "message" && input.waited;
      return {
        role,
        text: textOf(parts),
        files: filesIn(parts),
        starts: startIn(parts),
        isNew: isNew(message),
        ...(waited && { waited }),
      };
    });
}
