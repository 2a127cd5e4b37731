import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { savedReplies } from "@/db/schema/inbox";
import { messageTextSchema } from "@/lib/conversations/chat-request";
import { newId } from "@/lib/definition/new-id";
import { saying } from "@/lib/definition/schema/common";
import { texts } from "@/lib/language/texts";
import { invalid, notFound } from "@/lib/platform/errors";
import type { Actor } from "@/lib/workspaces/actor";
import { lockWorkspace } from "@/lib/workspaces/members/list-members";
import { MAX_NAME_LENGTH } from "./vocabulary";

const MAX_SAVED_REPLIES = 500;

export const savedReplyInputSchema = z.object({
  name: z
    .string()
    .trim()
    .max(MAX_NAME_LENGTH)
    .refine((name) => name !== "", saying(texts.inbox.savedReplies.name)),
  text: messageTextSchema,
});
export const savedReplySchema = z.object({ id: z.string(), name: z.string(), text: z.string() });
export type SavedReply = z.infer<typeof savedReplySchema>;

const columns = { id: savedReplies.id, name: savedReplies.name, text: savedReplies.text };
const own = ({ workspaceId }: Actor) => eq(savedReplies.workspaceId, workspaceId);
const missing = () => notFound(texts.inbox.theSavedReply);

export const listSavedReplies = (actor: Actor): Promise<SavedReply[]> =>
  db().select(columns).from(savedReplies).where(own(actor)).orderBy(savedReplies.name);

/** Replaces the one with this id or, with no id, adds one. */
export function saveReply(actor: Actor, input: z.infer<typeof savedReplyInputSchema>, id?: string) {
  return db().transaction(async (tx): Promise<SavedReply> => {
    await lockWorkspace(tx, actor.workspaceId);
    const all = await tx.select({ id: columns.id, name: columns.name }).from(savedReplies).where(own(actor));
    const others = all.filter((reply) => reply.id !== id);
    if (id !== undefined && others.length === all.length) throw missing();
    if (others.some(({ name }) => name.toLowerCase() === input.name.toLowerCase())) {
      const message = texts.inbox.savedReplies.nameTaken;
      throw invalid([{ path: "name", message }]);
    }
    if (others.length >= MAX_SAVED_REPLIES) {
      const message = texts.inbox.savedReplies.tooMany({ max: MAX_SAVED_REPLIES });
      throw invalid([{ path: "", message }]);
    }
    const reply = { id: id ?? newId("reply"), ...input };
    await tx
      .insert(savedReplies)
      .values({ ...reply, workspaceId: actor.workspaceId })
      .onConflictDoUpdate({ target: savedReplies.id, set: input });
    return reply;
  });
}

export async function deleteSavedReply(actor: Actor, id: string): Promise<void> {
  const deleted = await db()
    .delete(savedReplies)
    .where(and(own(actor), eq(savedReplies.id, id)))
    .returning(columns);
  if (deleted.length === 0) throw missing();
}
