import { inArray, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { dropIdentities } from "@/lib/contacts/drop-identities";
import { changeOf, changes } from "@/lib/conversations/live/changes";
import { forgetConversations } from "@/lib/notifications/forget-conversations";
import { inBatches } from "@/lib/platform/in-batches";
import { dropStaleSummaries, noteChanged } from "@/lib/traces/stale-summaries";

const BATCH = 50;

type Options = {
  /** A sweep passes over a conversation that is being written, or that another instance is deleting. An erasure waits. */
  skipLocked?: true;
  /** A sweep leaves the team's notes to a contact that has other conversations. An erasure takes them. */
  keepNotes?: true;
  signal?: AbortSignal;
};

async function deleteBatch(which: SQL | undefined, { skipLocked, keepNotes }: Options): Promise<number> {
  const deleted = await db().transaction(async (tx) => {
    const { id, workspaceId, agentId, customerId, epoch, teamId, askedTeamIds } = conversations;
    const rows = await tx
      .select({ id, workspaceId, agentId, customerId, epoch, teamId, askedTeamIds })
      .from(conversations)
      .where(which)
      .limit(BATCH)
      .for("update", skipLocked && { skipLocked });
    if (rows.length === 0) return [];

    const ids = rows.map((row) => row.id);
    await forgetConversations(tx, ids);
    await noteChanged(tx, ids);
    await tx.delete(conversations).where(inArray(id, ids));
    await dropIdentities(tx, rows, keepNotes);
    // At once, since a summary holds the reasons for handoffs in the model's words. Sorted, so that two sweeps cannot deadlock.
    for (const one of new Set(rows.map((row) => row.workspaceId).sort())) await dropStaleSummaries(tx, one);
    // Announcing a higher epoch interrupts any running turn. Its later writes find no row.
    const notices = rows.map((row) => changeOf({ ...row, epoch: row.epoch + 1 }));
    await tx.execute(sql`select ${sql.join(notices.map(changes.notify), sql`, `)}`);
    return notices;
  });
  for (const change of deleted) changes.emit(change);
  return deleted.length;
}

/** Deletes conversations with all that hangs from them, a short transaction at a time. Returns how many. */
export function deleteConversations(which: SQL | undefined, options: Options = {}): Promise<number> {
  return inBatches(() => deleteBatch(which, options), options.signal);
}
