import { hash } from "node:crypto";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Knowledge } from "@/lib/engine/ports";
import { loadPrices } from "./load-prices";
import { rankByMeaning } from "./meaning/rank-by-meaning";
import { loadCorpus } from "./search/corpus";
import { loadHits, sourceOf } from "./search/load-hits";
import { nearWords } from "./search/near-words";
import { rankByWords } from "./search/rank-by-words";
import { fuse } from "./search/ranking";

const CANDIDATES = 20;

type Agent = { id: string; workspaceId: string; definition: Pick<Definition, "documents"> };

// Every turn of a version shares its list, which can name thousands of pages.
const editions = new WeakMap<Definition["documents"], string>();

function editionOf(documents: Definition["documents"]): string {
  const edition =
    editions.get(documents) ?? hash("sha1", documents.map(({ revisionId }) => revisionId).join(), "base64url");
  editions.set(documents, edition);
  return edition;
}

/** Exactly the revisions that the definition names. */
export function createKnowledge({ id, workspaceId, definition: { documents } }: Agent): Knowledge {
  return {
    edition: editionOf(documents),

    async search(query, limit) {
      const corpus = await loadCorpus(id, documents);
      if (corpus.revisions.length === 0 || !query.trim()) return [];
      const depth = Math.max(limit, CANDIDATES);
      const rankings = await Promise.all([
        rankByWords(corpus, query, depth),
        rankByMeaning(workspaceId, corpus, query, depth),
      ]);
      return loadHits(corpus, fuse(rankings).slice(0, limit));
    },

    nearWords: async (word) => nearWords(await loadCorpus(id, documents), word),

    prices: () => loadPrices(id, documents),

    async read(documentId, maxLength) {
      const named = documents.filter((document) => document.id === documentId);
      const [revision] = (await loadCorpus(id, named)).revisions;
      if (!revision) return undefined;
      const { excerpt, characters } = revisions;
      const [row] = await db().select({ excerpt, characters }).from(revisions).where(eq(revisions.id, revision.id));
      if (!row) return undefined;
      const text = row.excerpt.slice(0, maxLength).toWellFormed();
      return { ...sourceOf(revision), text, cut: text.length < row.characters };
    },
  };
}
