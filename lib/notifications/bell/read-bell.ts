import { and, desc, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { notifications } from "@/db/schema/notifications";
import type { Person } from "@/lib/notifications/as-person";
import type { BellState } from "@/lib/notifications/views";
import { ring } from "./ring";

const LISTED = 50;

const ownedBy = ({ workspaceId, userId }: Person) =>
  and(eq(notifications.workspaceId, workspaceId), eq(notifications.userId, userId));

const unreadBy = (person: Person) => and(ownedBy(person), isNull(notifications.readAt));

export async function readBell(person: Person): Promise<BellState> {
  const rows = await db()
    .select()
    .from(notifications)
    .where(ownedBy(person))
    .orderBy(desc(notifications.createdAt), desc(notifications.revision))
    .limit(LISTED);
  return {
    workspaceId: person.workspaceId,
    unread: await db().$count(notifications, unreadBy(person)),
    data: rows.map(({ id, kind, conversationId, who, detail, readAt, createdAt }) => ({
      id,
      kind,
      conversationId,
      who,
      detail,
      read: readAt !== null,
      createdAt: createdAt.toISOString(),
    })),
  };
}

export const markReadSchema = z.strictObject({ conversationId: z.string().max(128).optional() });

/** Those about one conversation, or all. */
export async function markRead(person: Person, { conversationId }: z.infer<typeof markReadSchema>): Promise<BellState> {
  const about = conversationId === undefined ? undefined : eq(notifications.conversationId, conversationId);
  await db()
    .update(notifications)
    .set({ readAt: new Date() })
    .where(and(unreadBy(person), about));
  await ring(db(), [person.userId]);
  return readBell(person);
}
