import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { reindexJob } from "@/lib/knowledge/indexing/reindex-job";
import { type DocumentRef, findRevisions, type Revision } from "@/lib/knowledge/revisions";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { singleton } from "@/lib/platform/singleton";
import { TERMS_VERSION } from "./terms";

export type Searchable = Pick<
  Revision,
  "id" | "key" | "agentId" | "documentId" | "title" | "url" | "passages" | "words"
>;
export type Corpus = { agentId: string; revisions: Searchable[] };

// What a search needs of a ready revision never changes.
const cache = () => singleton("revisions", () => new LRUCache<string, Searchable>({ max: 50_000 }));

/** Those of the documents that are this agent's and ready. */
export async function loadCorpus(agentId: string, documents: DocumentRef[]): Promise<Corpus> {
  const known = cache();
  const revisions: Searchable[] = [];
  const missing: DocumentRef[] = [];
  for (const ref of documents) {
    const revision = known.get(ref.revisionId);
    if (revision?.agentId === agentId && revision.documentId === ref.id) revisions.push(revision);
    else missing.push(ref);
  }
  for (const revision of await findRevisions(db(), agentId, missing)) {
    if (revision?.status !== "ready") continue;
    if (revision.termsVersion < TERMS_VERSION)
      await sendJob(reindexJob, { revisionId: revision.id }, { key: revision.id });
    known.set(revision.id, revision);
    revisions.push(revision);
  }
  return { agentId, revisions };
}
