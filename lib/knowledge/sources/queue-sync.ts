import { and, eq, lt, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { inSeconds } from "@/db/columns";
import type { Database } from "@/db/connection";
import { agents } from "@/db/schema/agents";
import { sources, visits } from "@/db/schema/sources";
import { pagesOf } from "@/lib/definition/source-pages";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { DAY } from "@/lib/platform/rate-limit";
import { SYNC_DAYS } from "./bounds";
import { type SourceKey, theSource, visitsOf } from "./load-source";

/** Its handler is in `lib/publishing`, since a sync can end by going live. */
export const syncRequested = {
  name: "sync-source",
  // `mayEmail` is for a sync that nobody is watching.
  data: z.object({ agentId: z.string(), id: z.string(), mayEmail: z.boolean() }),
};

export const inDays = (days: number) => inSeconds(days * DAY);

/** Someone is waiting for the syncs that they asked for, so those go first. */
export const sendSync = (data: z.infer<typeof syncRequested.data>, tx?: Database) =>
  sendJob(syncRequested, data, { key: `${data.agentId}/${data.id}`, priority: data.mayEmail ? -1 : 0, tx });

/** Does nothing if the source is syncing already. */
export async function queueSync(tx: Database, { agentId, id }: SourceKey, mayEmail = false): Promise<void> {
  const progress = { step: "waiting", done: 0, total: 0 } as const;
  const [source] = await tx
    .update(sources)
    .set({ status: "processing", progress, runner: null, deletedAt: null, nextSyncAt: inDays(SYNC_DAYS) })
    .where(and(theSource({ agentId, id }), ne(sources.status, "processing")))
    .returning({ id: sources.id });
  if (!source) return;
  await tx.delete(visits).where(visitsOf({ agentId, id }));
  await sendSync({ agentId, id, mayEmail }, tx);
}

/** Starts the weekly syncs that are due, and any crawl whose job was lost. Every instance may call it. */
export async function syncDueSources(): Promise<void> {
  const key = { agentId: sources.agentId, id: sources.id };
  const isDue = and(eq(sources.weekly, true), lt(sources.nextSyncAt, sql`now()`));
  for (const source of await db().select(key).from(sources).where(isDue)) {
    await db().transaction(async (tx) => {
      const [due] = await tx
        .update(sources)
        .set({ nextSyncAt: inDays(SYNC_DAYS) })
        .where(and(theSource(source), isDue))
        .returning();
      if (!due) return;
      const [agent] = await tx.select({ draft: agents.draft }).from(agents).where(eq(agents.id, due.agentId));
      // Pages that were deleted, or left behind by restoring a version, come back only when someone asks.
      if (pagesOf(agent?.draft.documents ?? [], due.id).length > 0) await queueSync(tx, source, true);
    });
  }
  const hasNoJob = sql`not exists (select from pgboss.job where name = ${syncRequested.name} and state <= 'active'
    and singleton_key = ${sources}.agent_id || '/' || ${sources}.id)`;
  const lost = await db()
    .select(key)
    .from(sources)
    .where(and(eq(sources.status, "processing"), hasNoJob));
  for (const source of lost) await sendSync({ ...source, mayEmail: true });
}
