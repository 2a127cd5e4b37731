import { sql } from "drizzle-orm";
import type { Locked } from "@/db/schema/conversations";
import { changes } from "@/lib/conversations/live/changes";

/** Announces, on commit, a change that leaves the conversation's own row as it was. */
export async function tellTeam({ tx, row }: Locked): Promise<void> {
  const change = { workspaceId: row.workspaceId, conversationId: row.id, epoch: row.epoch };
  await tx.execute(sql`select ${changes.notify(change)}`);
}
