// Everything here works in small statements with a pause after each, because the embedded database blocks the server.

import { setImmediate } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { agents } from "@/db/schema/agents";
import { passages, revisions, terms, uploads, vectors } from "@/db/schema/knowledge";
import type { Revision } from "@/lib/knowledge/revisions";
import { TERMS_VERSION } from "@/lib/knowledge/search/terms";
import type { Index } from "./build-index";

type Owner = Pick<Revision, "agentId" | "key">;
type Table = typeof uploads | typeof passages | typeof terms | typeof vectors;

const SLICE_BYTES = 192 * 1024;

const rowsOf = (table: Table, { agentId, key }: Owner) => and(eq(table.agentId, agentId), eq(table.revision, key));

export async function saveUpload({ agentId, key }: Owner, bytes: Buffer): Promise<void> {
  for (let position = 0; position * SLICE_BYTES < bytes.length; position++) {
    const content = bytes.toString("base64", position * SLICE_BYTES, (position + 1) * SLICE_BYTES);
    await db().insert(uploads).values({ agentId, revision: key, position, content });
    await setImmediate();
  }
}

export async function loadUpload(revision: Owner): Promise<Buffer> {
  const slices: Buffer[] = [];
  for (;;) {
    const [row] = await db()
      .select({ content: uploads.content })
      .from(uploads)
      .where(and(rowsOf(uploads, revision), eq(uploads.position, slices.length)));
    if (!row) return Buffer.concat(slices);
    slices.push(Buffer.from(row.content, "base64"));
    await setImmediate();
  }
}

export async function saveTerms({ agentId, key }: Owner, { batches }: Index, signal?: AbortSignal): Promise<void> {
  for (const batch of batches.terms) {
    signal?.throwIfAborted();
    await db().execute(sql`
      insert into ${terms} (agent_id, revision, term, postings)
      select ${agentId}::text, ${key}::int, * from json_to_recordset(${batch}::text::json) as batch(term text, postings text)
      on conflict (agent_id, term, revision) do update set postings = excluded.postings`);
    await setImmediate();
  }
}

/** Can be repeated, since the same file gives the same rows. Returns whether the revision still exists. */
export async function saveIndex(
  { id, agentId, key }: Owner & Pick<Revision, "id">,
  index: Index,
  signal?: AbortSignal,
): Promise<boolean> {
  for (const batch of index.batches.passages) {
    signal?.throwIfAborted();
    await db().execute(sql`
      insert into ${passages} (agent_id, revision, position, content, is_row)
      select ${agentId}::text, ${key}::int, *
      from json_to_recordset(${batch}::text::json) as batch(position int, content text, is_row boolean)
      on conflict do nothing`);
    await setImmediate();
  }
  await saveTerms({ agentId, key }, index, signal);
  const ready = db()
    .update(revisions)
    .set({ ...index.summary, termsVersion: TERMS_VERSION, status: "ready" });
  return (await ready.where(eq(revisions.id, id)).returning({ id: revisions.id })).length > 0;
}

async function deleteRows(table: Table, revision: Owner, atATime: number): Promise<void> {
  // Given the agent too, a database with no statistics yet would read all of its terms by the primary key.
  const own = table === terms ? eq(terms.revision, revision.key) : rowsOf(table, revision);
  const some = sql`ctid = any(array(select ctid from ${table} where ${own} limit ${atATime}))`;
  while ((await db().delete(table).where(some).returning({ revision: table.revision })).length === atATime)
    await setImmediate();
}

export const deleteUpload = (revision: Owner) => deleteRows(uploads, revision, 10);

export async function deleteContent(revision: Owner): Promise<void> {
  await deleteUpload(revision);
  await deleteRows(vectors, revision, 20);
  await deleteRows(terms, revision, 2000);
  // Passages go last, because leftover passages are how the sweep finds a deletion that was cut short.
  await deleteRows(passages, revision, 2000);
}

/** The draft's documents, under the agent's lock, so that no revision is published or restored while it is being deleted. */
export async function lockDocuments(tx: Database, agentId: string) {
  const [agent] = await tx
    .select({ draft: agents.draft })
    .from(agents)
    .where(eq(agents.id, agentId))
    .for("no key update");
  return agent?.draft.documents ?? [];
}
