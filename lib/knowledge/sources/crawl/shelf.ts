import { createHash } from "node:crypto";
import { and, eq, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import type { SourceRow } from "@/db/schema/sources";
import { newId } from "@/lib/definition/new-id";
import type { Definition } from "@/lib/definition/schema/definition";
import { leftOutOf } from "@/lib/definition/source-pages";
import { createIndexedRevision } from "@/lib/knowledge/create-revision";
import type { Outcome } from "@/lib/knowledge/indexing/reader-process";
import { type DocumentRef, findRevisions, type Revision } from "@/lib/knowledge/revisions";
import type { Localized } from "@/lib/language/languages";
import { keyOf } from "./addresses";

/** The keys of the pages that the owner has left out. An API client may have written anything there. */
export const leftOutKeys = (draft: Definition, sourceId: string): Set<string> =>
  new Set(leftOutOf(draft, sourceId).flatMap((url) => (URL.canParse(url) ? keyOf(url) : [])));

export type Held = Revision & { url: string };

/** What an agent already has of a site, so that only a page that has changed is indexed. */
export class Shelf {
  /** The source's pages in the draft, by their address's key. */
  readonly held = new Map<string, Held>();
  /** What the crawl has read, likewise. */
  readonly read = new Map<string, DocumentRef>();
  readonly leftOut: Set<string>;
  /** Pages that were imported one by one. The source takes them over, or their old prices would stay beside the new. */
  private readonly imported = new Map<string, Held>();
  private readonly byDigest = new Map<string | null, { id: string; documentId: string }>();
  private readonly inDraft: Set<string>;

  private constructor(
    private readonly source: SourceRow,
    draft: Definition,
  ) {
    this.inDraft = new Set(draft.documents.map(({ id }) => id));
    this.leftOut = leftOutKeys(draft, source.id);
  }

  static async open(source: SourceRow, draft: Definition): Promise<Shelf> {
    const shelf = new Shelf(source, draft);
    const refs = draft.documents.filter((ref) => (ref.source ?? source.id) === source.id);
    for (const [index, revision] of (await findRevisions(db(), source.agentId, refs)).entries()) {
      const pages = refs[index]?.source ? shelf.held : shelf.imported;
      if (revision?.url) pages.set(keyOf(revision.url), { ...revision, url: revision.url });
    }
    const { id, agentId, documentId, digest, status } = revisions;
    const stored = await db()
      .select({ id, documentId, digest })
      .from(revisions)
      .where(and(eq(agentId, source.agentId), eq(status, "ready"), isNotNull(digest)))
      .orderBy(revisions.key);
    for (const revision of stored) shelf.byDigest.set(revision.digest, revision);
    return shelf;
  }

  digestOf(url: string, content: string | Buffer): string {
    return createHash("sha256")
      .update(`${this.source.id} ${keyOf(url)} `)
      .update(content)
      .digest("base64url");
  }

  /** Puts a page among those read, indexing it only if no revision has this content. Returns why it could not. */
  async put(url: string, digest: string, index: () => Promise<Outcome>): Promise<Localized | undefined> {
    const key = keyOf(url);
    const earlier = this.held.get(key) ?? this.imported.get(key);
    let revision = earlier?.digest === digest ? earlier : this.byDigest.get(digest);
    const fits = earlier ? revision?.documentId === earlier.documentId : !this.inDraft.has(revision?.documentId ?? "");
    if (!revision || !fits) {
      const outcome = await index();
      if ("error" in outcome) return outcome.error;
      const owner = { agentId: this.source.agentId, documentId: earlier?.documentId ?? newId("doc") };
      revision = await createIndexedRevision(owner, { url, digest }, outcome.index);
      this.byDigest.set(digest, revision);
    }
    this.read.set(key, { id: revision.documentId, revisionId: revision.id, source: this.source.id });
    return undefined;
  }
}
