import { setImmediate } from "node:timers/promises";
import type { Corpus } from "@/lib/knowledge/search/corpus";
import { best, placeOf } from "@/lib/knowledge/search/ranking";
import { log } from "@/lib/platform/log";
import { loadEmbedder } from "./embedder";
import { loadVectors, type VectorBlock } from "./load-vectors";

const PATIENCE_MS = 3000;
const BLOCKS_BETWEEN_PAUSES = 100;

function score({ revision, position, dimensions, values }: VectorBlock, query: Int8Array, scores: Map<number, number>) {
  if (dimensions !== query.length) return;
  for (let start = 0; start < values.length; start += dimensions) {
    let similarity = 0;
    for (let index = 0; index < dimensions; index++) similarity += (values[start + index] ?? 0) * (query[index] ?? 0);
    if (similarity > 0) scores.set(placeOf(revision, position + start / dimensions), similarity);
  }
}

/** Empty when there is no embedding model, or when it fails or is slow: the customer is waiting, and words suffice. */
export async function rankByMeaning(
  workspaceId: string,
  corpus: Corpus,
  query: string,
  limit: number,
): Promise<number[]> {
  try {
    const embedder = await loadEmbedder(workspaceId);
    if (!embedder) return [];
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const blocks = await loadVectors(corpus, embedder.id, signal);
    const [vector] = blocks.length > 0 ? await embedder.embed(corpus.agentId, [query], signal) : [];
    if (!vector) return [];
    const scores = new Map<number, number>();
    for (const [index, block] of blocks.entries()) {
      score(block, vector, scores);
      if (index % BLOCKS_BETWEEN_PAUSES === 0) await setImmediate();
    }
    return best(scores, limit);
  } catch (err) {
    log().warn({ err }, "searching by meaning failed");
    return [];
  }
}
