import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { reviews } from "@/db/schema/inbox";
import { withConversation } from "@/lib/conversations/store/lock";
import { findMessage } from "@/lib/conversations/store/messages";
import { notFound } from "@/lib/server/errors";
import type { Actor } from "@/lib/workspaces/actor";
import { inWorkspace } from "./in-workspace";
import { tellTeam } from "./tell-team";
import { MAX_COMMENT_LENGTH, marks } from "./vocabulary";

export const reviewSchema = z.strictObject({
  mark: z.enum(marks),
  comment: z.string().trim().max(MAX_COMMENT_LENGTH).default(""),
});

/** A reply has one review, which any member may change or, by giving none, remove. */
export function reviewReply(actor: Actor, id: string, messageId: string, review?: z.infer<typeof reviewSchema>) {
  return withConversation(inWorkspace(actor, id), async (locked) => {
    const message = await findMessage(locked, messageId);
    if (!message || message.role === "user") throw notFound({ en: "The reply", es: "la respuesta" });
    await locked.tx.delete(reviews).where(and(eq(reviews.conversationId, id), eq(reviews.messageId, messageId)));
    if (review)
      await locked.tx.insert(reviews).values({ conversationId: id, messageId, ...review, author: actor.name });
    await tellTeam(locked);
    return review && { ...review, author: actor.name };
  });
}
