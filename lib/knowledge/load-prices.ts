import { setImmediate } from "node:timers/promises";
import { and, between, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { passages } from "@/db/schema/knowledge";
import { type Figures, figuresIn, type PriceList, toPriceList } from "@/lib/engine/limits/prices/figures";
import { singleton } from "@/lib/server/singleton";
import type { DocumentRef } from "./revisions";
import { loadCorpus, type Searchable } from "./search/corpus";

const CACHE_BYTES = 64 * 1024 * 1024;
const PASSAGES_AT_A_TIME = 500;

async function readRevision({ agentId, key, title, passages: count }: Searchable): Promise<PriceList> {
  const found: Figures[] = [figuresIn(title)];
  for (let from = 0; from < count; from += PASSAGES_AT_A_TIME) {
    const inSlice = between(passages.position, from, from + PASSAGES_AT_A_TIME - 1);
    const rows = await db()
      .select({ content: passages.content })
      .from(passages)
      .where(and(eq(passages.agentId, agentId), eq(passages.revision, key), inSlice));
    found.push(figuresIn(rows.map(({ content }) => content).join("\n\n")));
    // The embedded database answers without yielding, and a long list must not stall other chats.
    await setImmediate();
  }
  return toPriceList(found);
}

async function readRevisions(revisions: Searchable[]): Promise<PriceList> {
  const [only] = revisions;
  if (only && revisions.length === 1) return readRevision(only);
  const lists: PriceList[] = [];
  for (const revision of revisions) lists.push(await pricesOf([revision]));
  return toPriceList(lists);
}

// A ready revision never changes. Each is kept alone and in its set, so a new version reads only what is new.
const cache = () =>
  singleton(
    "prices",
    () =>
      new LRUCache<string, PriceList, Searchable[]>({
        maxSize: CACHE_BYTES,
        sizeCalculation: ({ amounts, rates }, key) => amounts.byteLength + rates.byteLength + key.length + 500,
        fetchMethod: (_key, _stale, { context }) => readRevisions(context),
        ignoreFetchAbort: true,
      }),
  );

const pricesOf = (revisions: Searchable[]) =>
  cache().forceFetch(`[${revisions.map(({ id }) => id)}]`, { context: revisions });

/** Every amount and percentage in those of the documents that are this agent's and ready. */
export async function loadPrices(agentId: string, documents: DocumentRef[]): Promise<PriceList> {
  return pricesOf((await loadCorpus(agentId, documents)).revisions);
}
