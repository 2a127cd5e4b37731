import { setImmediate } from "node:timers/promises";
import { and, between, eq } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { passages } from "@/db/schema/knowledge";
import { once } from "@/lib/checks/prices/once";
import { paced } from "@/lib/checks/prices/pace";
import { PriceList } from "@/lib/checks/prices/price-list";
import { readText } from "@/lib/checks/prices/sources/text";
import { singleton } from "@/lib/platform/singleton";
import { anyOf, type DocumentRef } from "./revisions";
import { loadCorpus, type Searchable } from "./search/corpus";

const CACHE_BYTES = 256 * 1024 * 1024;
const PASSAGES_AT_A_TIME = 500;

/** `from` is the first position wanted. */
async function loadPassages(revisions: Searchable[], from: number) {
  const keys = revisions.map(({ key }) => key);
  const inSlice = between(passages.position, from, from + PASSAGES_AT_A_TIME - 1);
  const rows = await db()
    .select({ key: passages.revision, content: passages.content })
    .from(passages)
    .where(and(eq(passages.agentId, revisions[0]?.agentId ?? ""), anyOf(passages.revision, keys), inSlice))
    .orderBy(passages.revision, passages.position);
  // The embedded database answers without yielding, and a long list must not stall other chats.
  await setImmediate();
  return rows;
}

/** A site has thousands of short pages, so each revision's `beginning` is loaded with its neighbours'. */
type Reading = { revision: Searchable; beginning: () => ReturnType<typeof loadPassages> };

async function readRevision({ revision, beginning }: Reading): Promise<PriceList> {
  const list = new PriceList();
  await paced(readText(list, revision.title));
  for (let from = 0; from < revision.passages; from += PASSAGES_AT_A_TIME) {
    const rows = await (from === 0 ? beginning() : loadPassages([revision], from));
    const own = rows.flatMap(({ key, content }) => (key === revision.key ? content : []));
    await paced(readText(list, own.join("\n\n"), revision.title));
  }
  return list;
}

function inGroups(revisions: Searchable[]): Searchable[][] {
  const groups: Searchable[][] = [];
  let room = 0;
  for (const revision of revisions) {
    if (revision.passages > room || groups.length === 0) {
      groups.push([]);
      room = PASSAGES_AT_A_TIME;
    }
    groups.at(-1)?.push(revision);
    room -= revision.passages;
  }
  return groups;
}

// A ready revision never changes, so a new version reads only what is new.
const cache = () =>
  singleton(
    "prices",
    () =>
      new LRUCache<string, PriceList, Reading>({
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
  const known = cache();
  for (const group of inGroups((await loadCorpus(agentId, documents)).revisions)) {
    const beginning = once(() => loadPassages(group, 0));
    for (const revision of group)
      lists.push(known.get(revision.id) ?? (await known.forceFetch(revision.id, { context: { revision, beginning } })));
  }
  return lists;
}
