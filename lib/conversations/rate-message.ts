import { and, eq, ne } from "drizzle-orm";
import { messages } from "@/db/schema/conversations";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Rating } from "@/lib/protocol/conversation";
import { type Customer, ownedBy } from "./customers/access";
import { withConversation } from "./store/lock";

export function rateMessage(customer: Customer, conversationId: string, messageId: string, rating: Rating | null) {
  return withConversation(ownedBy(customer, conversationId), async ({ tx, row }) => {
    const [rated] = await tx
      .update(messages)
      .set({ rating, revision: ++row.revision })
      .where(and(eq(messages.conversationId, row.id), eq(messages.id, messageId), ne(messages.role, "user")))
      .returning({ rating: messages.rating });
    if (!rated) throw notFound(texts.conversations.theReply);
    return rated;
  });
}
