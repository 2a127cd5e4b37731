import { and, eq } from "drizzle-orm";
import { members } from "@/db/schema/workspaces";
import { notifyRequeued } from "@/lib/notifications/notify";
import type { Locked } from "./store/lock";
import { setStatus } from "./store/set-status";

/** A customer who writes to someone who has left the workspace would be heard by nobody. */
export async function requeueOrphan(locked: Locked, text: string): Promise<void> {
  const { tx, row } = locked;
  if (!row.assigneeId) return;
  if (await tx.$count(members, and(eq(members.workspaceId, row.workspaceId), eq(members.userId, row.assigneeId))))
    return;
  row.assigneeId = null;
  await setStatus(locked, "waiting");
  await notifyRequeued(locked, text);
}
