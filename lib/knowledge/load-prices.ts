import { setImmediate } from "node:timers/promises";
import { and, between, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { passages } from "@/db/schema/knowledge";
import { paced } from "@/lib/checks/prices/pace";
import { PriceList } from "@/lib/checks/prices/price-list";
import { readText } from "@/lib/checks/prices/sources/text";
import { singleton } from "@/lib/platform/singleton";
import type { DocumentRef } from "./revisions";
import { loadCorpus, type Searchable } from "./search/corpus";

const CACHE_BYTES = 256 * 1024 * 1024;
const PASSAGES_AT_A_TIME = 500;

async function readRevision({ agentId, key, title, passages: count }: Searchable): Promise<PriceList> {
  const list = new PriceList();
  await paced(readText(list, title));
  for (let from = 0; from < count; from += PASSAGES_AT_A_TIME) {
    const inSlice = between(passages.position, from, from + PASSAGES_AT_A_TIME - 1);
    const rows = await db()
      .select({ content: passages.content })
      .from(passages)
      .where(and(eq(passages.agentId, agentId), eq(passages.revision, key), inSlice))
      .orderBy(passages.position);
    // The embedded database answers without yielding, and a long list must not stall other chats.
    await setImmediate();
    await paced(readText(list, rows.map(({ content }) => content).join("\n\n"), title));
  }
  return list;
}

// A ready revision never changes, so a new version reads only what is new.
const cache = () =>
  singleton(
    "prices",
    () =>
      new LRUCache<string, PriceList, Searchable>({
        maxSize: CACHE_BYTES,
        // Even the longest list is kept, or every reply would read it again.
        sizeCalculation: ({ bytes }) => Math.min(bytes, CACHE_BYTES / 2),
        fetchMethod: (_key, _stale, { context }) => readRevision(context),
        ignoreFetchAbort: true,
      }),
  );

/** The prices of each of the documents that is this agent's and ready. */
export async function loadPrices(agentId: string, documents: DocumentRef[]): Promise<PriceList[]> {
  const lists: PriceList[] = [];
  for (const revision of (await loadCorpus(agentId, documents)).revisions)
    lists.push(await cache().forceFetch(revision.id, { context: revision }));
  return lists;
}
