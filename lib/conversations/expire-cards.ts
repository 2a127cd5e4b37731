import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { cards } from "@/db/schema/conversations";
import { closeCard, isOverdue } from "./store/cards";
import { byId, withConversation } from "./store/lock";

export async function expireCards(): Promise<void> {
  const overdue = await db()
    .select({ id: cards.id, conversationId: cards.conversationId })
    .from(cards)
    .where(and(eq(cards.status, "pending"), isOverdue))
    .limit(200);
  for (const card of overdue) {
    await withConversation(byId(card.conversationId), async (locked) => {
      if (locked.row.pendingCardId === card.id) await closeCard(locked, "expired");
    });
  }
}
