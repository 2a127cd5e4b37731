import { setImmediate } from "node:timers/promises";
import { and, eq, gt } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { revisions, vectors } from "@/db/schema/knowledge";
import { anyOf } from "@/lib/knowledge/revisions";
import type { Corpus } from "@/lib/knowledge/search/corpus";
import { singleton } from "@/lib/platform/singleton";
import { embedLater } from "./embed-job";

export type VectorBlock = { revision: number; position: number; dimensions: number; values: Int8Array };

const MAX_CACHED_BYTES = 128 * 2 ** 20;
const BLOCKS_AT_A_TIME = 8;

const cache = () =>
  singleton(
    "vectors",
    () =>
      new LRUCache<string, VectorBlock[]>({
        maxSize: MAX_CACHED_BYTES,
        sizeCalculation: (blocks) => blocks.reduce((sum, { values }) => sum + values.length, 1),
      }),
  );

// So that a failing embedder is not asked for whole documents on every search.
const askedLately = () => singleton("embedding-asked", () => new LRUCache<string, true>({ max: 10_000, ttl: 60_000 }));

async function loadBlocks(agentId: string, revision: number, embedder: string): Promise<VectorBlock[]> {
  const own = and(eq(vectors.agentId, agentId), eq(vectors.revision, revision), eq(vectors.embedder, embedder));
  const blocks: VectorBlock[] = [];
  for (;;) {
    const rows = await db()
      .select()
      .from(vectors)
      .where(and(own, gt(vectors.position, blocks.at(-1)?.position ?? -1)))
      .orderBy(vectors.position)
      .limit(BLOCKS_AT_A_TIME);
    for (const { position, dimensions, content } of rows) {
      blocks.push({ revision, position, dimensions, values: new Int8Array(Buffer.from(content, "base64")) });
    }
    await setImmediate();
    if (rows.length < BLOCKS_AT_A_TIME) return blocks;
  }
}

/** The vectors that exist. The others are asked for, which is how documents catch up with a new model. */
export async function loadVectors(corpus: Corpus, embedder: string, signal: AbortSignal): Promise<VectorBlock[]> {
  const { agentId } = corpus;
  const cached = corpus.revisions.map(({ id, key }) => ({ key, blocks: cache().get(`${id}/${embedder}`) }));
  const found = cached.map(({ blocks }) => blocks ?? []);
  const missing = cached.filter(({ blocks }) => !blocks).map(({ key }) => key);
  if (missing.length === 0) return found.flat();

  const embedded = await db()
    .select({ id: revisions.id, key: revisions.key })
    .from(revisions)
    .where(and(eq(revisions.agentId, agentId), eq(revisions.embeddedWith, embedder), anyOf(revisions.key, missing)));
  if (embedded.length < missing.length && !askedLately().has(`${agentId}/${embedder}`)) {
    askedLately().set(`${agentId}/${embedder}`, true);
    await embedLater(agentId);
  }
  for (const { id, key } of embedded) {
    signal.throwIfAborted();
    const blocks = await loadBlocks(agentId, key, embedder);
    cache().set(`${id}/${embedder}`, blocks);
    found.push(blocks);
  }
  return found.flat();
}
