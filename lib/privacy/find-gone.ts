import { and, eq, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { members } from "@/db/schema/workspaces";
import type { Session } from "@/lib/workspaces/auth/session";

/** Which of these conversations are in none of the person's workspaces, so that their browser can forget its drafts. */
export async function findGone({ user }: Session, ids: string[]): Promise<string[]> {
  const left = await db()
    .select({ id: conversations.id })
    .from(conversations)
    .innerJoin(members, eq(members.workspaceId, conversations.workspaceId))
    .where(and(eq(members.userId, user.id), inArray(conversations.id, ids)));
  return ids.filter((id) => !left.some((row) => row.id === id));
}
