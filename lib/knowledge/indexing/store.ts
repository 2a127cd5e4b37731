// Everything here works in small statements with a pause after each, because the embedded database blocks the server.
import { setImmediate } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { passages, revisions, terms, uploads, vectors } from "@/db/schema/knowledge";
import type { Revision } from "@/lib/knowledge/revisions";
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

/** Can be repeated, since the same file gives the same rows. Returns whether the revision still exists. */
export async function saveIndex(
  { id, agentId, key }: Owner & Pick<Revision, "id">,
  { summary, batches }: Index,
  signal?: AbortSignal,
): Promise<boolean> {
  const inserts = [
    {
      rows: batches.passages,
      table: passages,
      names: "position, content, is_row",
      types: "position int, content text, is_row boolean",
    },
    { rows: batches.terms, table: terms, names: "term, postings", types: "term text, postings text" },
  ];
  for (const { rows, table, names, types } of inserts) {
    for (const batch of rows) {
      signal?.throwIfAborted();
      await db().execute(sql`
        insert into ${table} (agent_id, revision, ${sql.raw(names)})
        select ${agentId}::text, ${key}::int, * from json_to_recordset(${batch}::text::json) as batch(${sql.raw(types)})
        on conflict do nothing`);
      await setImmediate();
    }
  }
  const ready = db()
    .update(revisions)
    .set({ ...summary, status: "ready" });
  return (await ready.where(eq(revisions.id, id)).returning({ id: revisions.id })).length > 0;
}

async function deleteRows(table: Table, revision: Owner, atATime: number): Promise<void> {
  const some = sql`ctid = any(array(select ctid from ${table} where ${rowsOf(table, revision)} limit ${atATime}))`;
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
