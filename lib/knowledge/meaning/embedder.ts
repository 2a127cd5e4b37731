import { createHash } from "node:crypto";
import { todaysTokens } from "@/lib/agents/daily-tokens";
import { embed } from "@/lib/model/embed";
import { endpointFor, urlOf } from "@/lib/model/provider-config";
import { baseOf } from "@/lib/model/providers/adapter";
import { charge, DAY } from "@/lib/platform/rate-limit";
import { loadProvider } from "@/lib/providers/load-provider";

export type Embedder = {
  /** Vectors can be compared only if they share this. */
  id: string;
  model: string;
  /**
   * Unit vectors, a signed byte for each dimension: a quarter of the size, and the same order of neighbours.
   * Their tokens count toward that agent's daily budget.
   */
  embed(agentId: string, texts: string[], signal: AbortSignal): Promise<Int8Array[]>;
};

function quantize(vector: number[]): Int8Array {
  const length = Math.hypot(...vector) || 1;
  return Int8Array.from(vector, (value) => Math.round((value / length) * 127));
}

export async function loadEmbedder(workspaceId: string): Promise<Embedder | undefined> {
  const provider = await loadProvider(workspaceId);
  const endpoint = provider && endpointFor(provider, "embedding");
  if (!endpoint) return undefined;
  const { model } = endpoint;
  const url = new URL(urlOf(endpoint));
  return {
    // Stored with the vectors: a change in how it is made has every document embedded again.
    id: createHash("sha256")
      .update(`${baseOf(url)}/embeddings${url.search} ${model}`)
      .digest("hex")
      .slice(0, 16),
    model,
    async embed(agentId, texts, signal) {
      const { vectors, tokens } = await embed(endpoint, texts, signal);
      await charge([todaysTokens(agentId)], Math.round(tokens), DAY);
      return vectors.map(quantize);
    },
  };
}
