import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { revisions } from "@/db/schema/knowledge";
import { type Problem, problem } from "@/lib/definition/problem";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { anyOf, type DocumentRef, findRevisions, unknownRevision } from "./revisions";

/** A version has all its documents or is not published. */
export async function documentProblems(database: Database, agentId: string, refs: DocumentRef[]): Promise<Problem[]> {
  return (await findRevisions(database, agentId, refs)).flatMap((revision, index) => {
    const path = `documents.${index}`;
    if (!revision) return { path, message: unknownRevision };
    const { title, status, error } = revision;
    if (status === "ready") return [];
    return error
      ? problem(path, texts.knowledge.unreadable({ title, error }))
      : problem(path, texts.knowledge.waitToPublish({ title }));
  });
}

/**
 * Refuses a test run while a document is being processed, since its result would count for a definition whose knowledge
 * was incomplete.
 */
export async function refuseWhileReading(database: Database, agentId: string, refs: DocumentRef[]): Promise<void> {
  const pending = (await findRevisions(database, agentId, refs)).find((revision) => revision?.status === "processing");
  if (!pending) return;
  throw new AppError("conflict", texts.knowledge.waitToTest({ title: pending.title }));
}

export async function keepRevisions(tx: Database, agentId: string, refs: DocumentRef[]): Promise<void> {
  if (refs.length === 0) return;
  const ids = refs.map(({ revisionId }) => revisionId);
  await tx
    .update(revisions)
    .set({ published: true })
    .where(and(eq(revisions.agentId, agentId), eq(revisions.published, false), anyOf(revisions.id, ids, "text")));
}
