import { setImmediate } from "node:timers/promises";
import { and, between, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { passages, revisions } from "@/db/schema/knowledge";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { Extracted, PortableDocument } from "./portable";
import type { Revision } from "./revisions";

const PASSAGES_AT_A_TIME = 2000;

export async function readPassages({ agentId, key, passages: count }: Revision): Promise<Extracted["passages"]> {
  const all: Extracted["passages"] = [];
  for (let from = 0; from < count; from += PASSAGES_AT_A_TIME) {
    const inSlice = between(passages.position, from, from + PASSAGES_AT_A_TIME - 1);
    const rows = await db()
      .select({ content: passages.content, isRow: passages.isRow })
      .from(passages)
      .where(and(eq(passages.agentId, agentId), eq(passages.revision, key), inSlice))
      .orderBy(passages.position);
    all.push(...rows.map(({ content, isRow }) => (isRow ? { row: content } : content)));
    await setImmediate();
  }
  return all;
}

/** The revision must be ready. `source` is the site that it is a page of. */
export async function exportDocument(revision: Revision, source?: string): Promise<PortableDocument> {
  const { documentId: id, title, kind, fileName, url, warning, characters } = revision;
  const [row] = await db().select({ excerpt: revisions.excerpt }).from(revisions).where(eq(revisions.id, revision.id));
  if (kind === "text" && row?.excerpt.length === characters) return { id, title, text: row.excerpt };

  const read = await readPassages(revision);
  if (!row || read.length < revision.passages) {
    throw new AppError("conflict", texts.knowledge.changedMeanwhile({ title }));
  }
  const origin = {
    source,
    digest: revision.digest ?? undefined,
    fileName: fileName ?? undefined,
    url: url ?? undefined,
    warning: warning ?? undefined,
  };
  return { id, title, kind, ...origin, excerpt: row.excerpt, characters, passages: read };
}
