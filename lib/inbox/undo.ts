import { and, desc, eq, isNotNull } from "drizzle-orm";
import type { ConversationRow, Locked } from "@/db/schema/conversations";
import { activities } from "@/db/schema/inbox";
import { setStatus } from "@/lib/conversations/store/set-status";
import { newId } from "@/lib/definition/new-id";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/workspaces/actor";
import { moveConversation } from "./move-conversation";

type Activity = Pick<typeof activities.$inferInsert, "kind" | "author" | "assignee" | "undo">;

export async function recordActivity({ tx, row }: Locked, activity: Activity): Promise<void> {
  await tx.insert(activities).values({ id: newId("act"), conversationId: row.id, createdAt: new Date(), ...activity });
}

const whoIs = ({ userId, name }: Actor) => userId ?? name;

/** What `undoLast` needs to put a conversation back as it is now. */
export const undoFor = (actor: Actor, { status, assigneeId, waitingSince }: ConversationRow) => ({
  by: whoIs(actor),
  status,
  assigneeId,
  waitingSince: waitingSince?.toISOString() ?? null,
});

/** Takes back the caller's resolving or giving back. A customer who was waiting keeps their place and is told nothing. */
export function undoLast(actor: Actor, id: string) {
  return moveConversation(actor, id, async (locked) => {
    const { tx, row } = locked;
    const [last] = await tx
      .select()
      .from(activities)
      .where(and(eq(activities.conversationId, id), isNotNull(activities.undo)))
      .orderBy(desc(activities.createdAt))
      .limit(1);
    if (last?.undo?.by !== whoIs(actor) || last.kind !== row.status) {
      throw new AppError("conflict", texts.inbox.nothingToUndo);
    }
    const { status, assigneeId, waitingSince } = last.undo;
    await setStatus(locked, status);
    row.assigneeId = assigneeId;
    row.waitingSince = waitingSince ? new Date(waitingSince) : null;
    await tx.update(activities).set({ undo: null }).where(eq(activities.id, last.id));
    await recordActivity(locked, { kind: "undone", author: actor.name });
  });
}
