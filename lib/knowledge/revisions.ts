import { and, type Column, eq, getTableColumns, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { revisions } from "@/db/schema/knowledge";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";

export type DocumentRef = Definition["documents"][number];

const { excerpt: _excerpt, ...columns } = getTableColumns(revisions);
export const revisionColumns = columns;
export type Revision = Omit<typeof revisions.$inferSelect, "excerpt">;

type ItemType = "int" | "text";

/** One parameter however long the list is. Its items are numbers, ids or terms, none of which needs escaping. */
export const arrayOf = (values: (string | number)[], type: ItemType = "int") =>
  sql`${`{"${values.join('","')}"}`}::text::${sql.raw(type)}[]`;

/** The subquery has the list parsed once, and not again for each row. */
export const anyOf = (column: Column, values: (string | number)[], type: ItemType = "int") =>
  sql`${column} = any((select ${arrayOf(values, type)})::${sql.raw(type)}[])`;

/** The revision of each reference, in order. A definition can name any id, so only this agent's are found. */
export async function findRevisions(database: Database, agentId: string, refs: DocumentRef[]) {
  if (refs.length === 0) return [];
  const ids = refs.map(({ revisionId }) => revisionId);
  const rows = await database
    .select(revisionColumns)
    .from(revisions)
    .where(and(eq(revisions.agentId, agentId), anyOf(revisions.id, ids, "text")));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return refs.map(({ id, revisionId }): Revision | undefined => {
    const row = byId.get(revisionId);
    return row?.documentId === id ? row : undefined;
  });
}

export const unknownRevision = texts.knowledge.unknownRevision;
