import { asc, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { cards, conversations, messages, notes } from "@/db/schema/conversations";
import { conversationNotFound } from "@/lib/conversations/store/lock";
import { messageView, publicColumns } from "@/lib/conversations/store/messages";
import type { Actor } from "@/lib/workspaces/actor";
import { inWorkspace } from "./in-workspace";
import { noteView, summaryColumns, summaryView } from "./views";

export async function getConversation(actor: Actor, id: string) {
  const [row] = await db().select(summaryColumns).from(conversations).where(inWorkspace(actor, id));
  if (!row) throw conversationNotFound();
  const [messageRows, noteRows, cardRows] = await Promise.all([
    db()
      .select({ ...publicColumns, author: messages.author })
      .from(messages)
      .where(eq(messages.conversationId, id))
      .orderBy(asc(messages.position)),
    db().select().from(notes).where(eq(notes.conversationId, id)).orderBy(asc(notes.createdAt)),
    db().select().from(cards).where(eq(cards.conversationId, id)).orderBy(asc(cards.createdAt)),
  ]);
  return {
    ...summaryView(row),
    messages: messageRows.map((message) => ({ ...messageView(message), author: message.author })),
    notes: noteRows.map(noteView),
    /** Each card's record: the wording shown, the version that showed it, and when it was decided. */
    decisions: cardRows.map(({ id, status, shown, version, decidedAt }) => ({
      cardId: id,
      kind: shown.kind,
      message: shown.message,
      details: shown.details,
      status,
      version,
      decidedAt: decidedAt?.toISOString() ?? null,
    })),
  };
}
