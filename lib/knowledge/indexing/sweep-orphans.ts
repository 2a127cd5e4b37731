// A document is stored and deleted in many small statements, so a process that is killed leaves it half done.

import { and, eq, lt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { rowsOf } from "@/db/connection";
import { passages, revisions, uploads, vectors } from "@/db/schema/knowledge";
import { sources } from "@/db/schema/sources";
import { refusals } from "@/lib/knowledge/reading/refusals";
import { anyOf, findRevisions, revisionColumns } from "@/lib/knowledge/revisions";
import { deleteContent, deleteUpload, lockDocuments } from "./store";

/** After an hour, no request on any instance can still be storing the revision. */
const isSettled = lt(revisions.createdAt, sql`now() - interval '1 hour'`);
const mayBeUnused = and(isSettled, eq(revisions.published, false));

function deleteUnusedRevisions(agentId: string): Promise<void> {
  return db().transaction(async (tx) => {
    const documents = await lockDocuments(tx, agentId);
    // A long crawl's pages reach the draft only at its end.
    if (await tx.$count(sources, and(eq(sources.agentId, agentId), eq(sources.status, "processing")))) return;
    const inDraft = await findRevisions(tx, agentId, documents);
    const candidates = await tx
      .select(revisionColumns)
      .from(revisions)
      .where(and(eq(revisions.agentId, agentId), mayBeUnused));
    const byDocument = new Map(inDraft.map((revision) => [revision?.documentId, revision]));
    const unused = candidates.filter(({ key, documentId, status }) => {
      const current = byDocument.get(documentId);
      // Until its replacement has been read, an earlier revision is the only good copy.
      const isFallback = current && current.status !== "ready" && status === "ready" && key < current.key;
      return key !== current?.key && !isFallback;
    });
    const keys = unused.map(({ key }) => key);
    if (keys.length > 0) await tx.delete(revisions).where(anyOf(revisions.key, keys));
  });
}

/** The revisions that have rows in a table, with no status if they are gone. It hops along the index, reading one row of each. */
const ownersIn = (table: typeof uploads | typeof passages | typeof vectors) =>
  rowsOf<{ agentId: string; key: number; status: string | null }>(
    db(),
    sql`with recursive owners as (
          (select agent_id, revision from ${table} order by 1, 2 limit 1)
          union all
          select next.* from owners, lateral (
            select agent_id, revision from ${table}
            where (agent_id, revision) > (owners.agent_id, owners.revision) order by 1, 2 limit 1) next)
        select owners.agent_id as "agentId", revision as key, status
        from owners left join ${revisions} on key = revision`,
  );

export async function sweepOrphans(): Promise<void> {
  const suspects = await db().selectDistinct({ agentId: revisions.agentId }).from(revisions).where(mayBeUnused);
  for (const { agentId } of suspects) await deleteUnusedRevisions(agentId);

  // Fail revisions that no job will read, as after an import that crashed, or they would say "processing" for ever.
  const hasNoJob = sql`not exists (
    select from pgboss.job where state <= 'active' and data->>'revisionId' = ${revisions}.id)`;
  await db()
    .update(revisions)
    .set({ status: "failed", error: refusals.interrupted })
    .where(and(eq(revisions.status, "processing"), isSettled, hasNoJob));

  for (const table of [uploads, passages, vectors]) {
    for (const owner of await ownersIn(table)) {
      if (owner.status === null || owner.status === "failed") await deleteContent(owner);
      else if (owner.status === "ready" && table === uploads) await deleteUpload(owner);
    }
  }
}
