import { and, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { terms } from "@/db/schema/knowledge";
import { anyOf, arrayOf } from "@/lib/knowledge/revisions";
import type { Corpus } from "./corpus";
import { countPostings, eachPosting } from "./postings";
import { best, placeOf } from "./ranking";
import { termsOf } from "./terms";

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.75;
const MAX_QUERY_WORDS = 48;

/** Each word's weight is split among its terms, so that a word with several terms counts no more than a word with one. */
function weigh(words: string[][]): Map<string, number> {
  return new Map(words.slice(0, MAX_QUERY_WORDS).flatMap((own) => own.map((term) => [term, 1 / own.length] as const)));
}

export async function loadPostings({ agentId, revisions }: Corpus, wanted: string[]) {
  const keys = revisions.map(({ key }) => key);
  // `is true` makes the revisions a hashed filter. Otherwise the index is probed once for each term in each revision.
  const isInCorpus = sql`(${terms.revision} in (select unnest(${arrayOf(keys)}))) is true`;
  const rows = await db()
    .select({ term: terms.term, lists: sql<string>`string_agg(${terms.revision} || ':' || ${terms.postings}, ' ')` })
    .from(terms)
    .where(and(eq(terms.agentId, agentId), anyOf(terms.term, wanted, "text"), isInCorpus))
    .groupBy(terms.term);
  return new Map(rows.map(({ term, lists }) => [term, lists.split(" ").map((list) => list.split(":"))]));
}

/** BM25. It is computed here, in a fixed order, so that every database gives the same ranking. */
export async function rankByWords(corpus: Corpus, query: string, limit: number): Promise<number[]> {
  const telling = weigh(termsOf(query));
  if (telling.size === 0) return [];
  const weights = new Map([...telling, ...weigh(termsOf(query, { keepLetters: true }))]);
  const postings = await loadPostings(corpus, [...weights.keys()]);

  const total = corpus.revisions.reduce((sum, { passages }) => sum + passages, 0);
  const meanWords = corpus.revisions.reduce((sum, { words }) => sum + words, 0) / total;
  const scores = new Map<number, number>();
  for (const [term, weight] of weights) {
    const lists = postings.get(term) ?? [];
    const holders = lists.reduce((sum, [, packed = ""]) => sum + countPostings(packed), 0);
    const rarity = Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
    // Single letters are scored last, and only reorder the passages that other words found.
    const findsAlone = telling.has(term);
    for (const [revision, packed = ""] of lists) {
      eachPosting(packed, (position, count, words) => {
        const place = placeOf(Number(revision), position);
        const before = scores.get(place);
        if (before === undefined && !findsAlone) return;
        const length = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * words) / meanWords;
        scores.set(place, (before ?? 0) + (weight * rarity * count) / (count + SATURATION * length));
      });
    }
  }
  return best(scores, limit);
}
