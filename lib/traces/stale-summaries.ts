import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { changedMoments, summaries } from "@/db/schema/analytics";
import { conversations } from "@/db/schema/conversations";
import { handoffs, procedureRuns, traces } from "@/db/schema/log";

/** Nothing more recent is kept in a summary, so the turns of a new conversation have nothing to note. */
export const SUMMARY_DELAY_MS = 3_600_000;

/** The margin covers the time until a change commits, and clocks that differ between instances. */
export const mayBeSummarised = ({ test, createdAt }: { test: boolean; createdAt: Date }) =>
  !test && Date.now() - createdAt.getTime() > SUMMARY_DELAY_MS * 0.75;

/** Call it in the transaction that changes or deletes them. It waits for no lock. */
export async function noteChanged(tx: Database, conversationIds: string[]): Promise<void> {
  const momentsIn = [traces, handoffs, procedureRuns].map(
    (table) => sql`union select ${table.createdAt} from ${table} where ${table.conversationId} = ${conversations.id}`,
  );
  await tx.execute(sql`
    insert into ${changedMoments} (workspace_id, moments)
    select workspace_id, array(select ${conversations.createdAt} ${sql.join(momentsIn, sql` `)})
    from ${conversations} where ${and(inArray(conversations.id, conversationIds), eq(conversations.test, false))}`);
}

/** Until the transaction ends. Otherwise one could store what it had counted before a change that another had dealt with. */
const lockSummaries = (tx: Database, workspaceId: string) =>
  tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`summaries:${workspaceId}`}, 0))`);

/** Deletes the summaries that the noted changes touch, and keeps others from storing any until `tx` ends. */
export async function dropStaleSummaries(tx: Database, workspaceId: string): Promise<void> {
  await lockSummaries(tx, workspaceId);
  // Every summary starts on a quarter hour, so one moment in each is enough.
  await tx.execute(sql`
    with noted as (delete from ${changedMoments} where workspace_id = ${workspaceId} returning moments),
      quarters as (select distinct date_bin('15 minutes', at, 'epoch') as at from noted, unnest(moments) as at)
    delete from ${summaries} using quarters
    where workspace_id = ${workspaceId} and at >= starts_at and at < ends_at`);
}

export async function dropAllSummaries(tx: Database, workspaceId: string): Promise<void> {
  await lockSummaries(tx, workspaceId);
  await tx.delete(summaries).where(eq(summaries.workspaceId, workspaceId));
}
