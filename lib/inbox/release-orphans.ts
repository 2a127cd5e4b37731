import { and, eq, notExists, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { conversations } from "@/db/schema/conversations";
import { members } from "@/db/schema/workspaces";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { setStatus } from "@/lib/conversations/store/set-status";
import { notifyRequeued } from "@/lib/notifications/notify";
import { log } from "@/lib/platform/log";
import type { Admin } from "@/lib/workspaces/actor";
import { removeMember } from "@/lib/workspaces/members/change-member";
import { recordActivity } from "./undo";

const { id, workspaceId, assigneeId, status } = conversations;

/** Returns whether it went back to the queue. */
function release(orphan: { id: string; assigneeId: string | null; name: string }, mayEmail: boolean) {
  return withConversation(byId(orphan.id), async (locked) => {
    const { row } = locked;
    // A colleague, or another instance, may have got here first.
    if (row.assigneeId !== orphan.assigneeId) return false;
    row.assigneeId = null;
    await recordActivity(locked, { kind: "released", author: orphan.name });
    if (row.status !== "human") return false;
    await setStatus(locked, "waiting");
    await notifyRequeued(locked, { mayEmail });
    return true;
  });
}

/** Open conversations whose assignee is no longer a member become nobody's. It also runs as upkeep, after a crash. */
export async function releaseOrphans(among?: SQL): Promise<void> {
  const membership = db()
    .select()
    .from(members)
    .where(and(eq(members.workspaceId, workspaceId), eq(members.userId, assigneeId)));
  const orphans = await db()
    .select({ id, assigneeId, name: users.name })
    .from(conversations)
    .innerJoin(users, eq(users.id, assigneeId))
    .where(and(among, sql`${status} <> 'resolved'`, notExists(membership)));
  // One email for each person who left, however many conversations they had.
  const emailed = new Set<string | null>();
  for (const orphan of orphans) {
    try {
      if (await release(orphan, !emailed.has(orphan.assigneeId))) emailed.add(orphan.assigneeId);
    } catch (err) {
      log().error({ err, conversationId: orphan.id }, "releasing a conversation failed");
    }
  }
}

export async function removeMemberAndRelease(admin: Admin, userId: string): Promise<void> {
  await removeMember(admin, userId);
  const theirs = and(eq(workspaceId, admin.workspaceId), eq(assigneeId, userId));
  await releaseOrphans(theirs);
  await db()
    .update(conversations)
    .set({ assigneeId: null })
    .where(and(theirs, eq(status, "resolved")));
}
