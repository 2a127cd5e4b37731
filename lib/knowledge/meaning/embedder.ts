import { createHash } from "node:crypto";
import { z } from "zod";
import { basePath, OPENAI_URL } from "@/lib/model/sdk/endpoint";
import { quotable } from "@/lib/model/sdk/provider-error";
import { watchedFetch } from "@/lib/model/sdk/watched-fetch";
import { loadProvider } from "@/lib/providers/load-provider";

const MAX_INPUT_CHARACTERS = 6000;

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1).max(8192) })),
});

export type Embedder = {
  /** Vectors can be compared only if they share this. */
  id: string;
  model: string;
  /** Unit vectors, a signed byte for each dimension: a quarter of the size, and the same order of neighbours. */
  embed(texts: string[], signal: AbortSignal): Promise<Int8Array[]>;
};

function quantize(vector: number[]): Int8Array {
  const length = Math.hypot(...vector) || 1;
  return Int8Array.from(vector, (value) => Math.round((value / length) * 127));
}

export async function loadEmbedder(workspaceId: string): Promise<Embedder | undefined> {
  const provider = await loadProvider(workspaceId);
  if (!provider?.embeddingModel) return undefined;
  const { baseUrl = OPENAI_URL, apiKey, embeddingModel: model, guarded } = provider;
  const url = new URL(baseUrl);
  url.pathname = `${basePath(url)}/embeddings`;
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const post = watchedFetch({ guarded, silenceMs: 60_000, responseMs: 120_000 });

  return {
    id: createHash("sha256").update(`${url} ${model}`).digest("hex").slice(0, 16),
    model,
    async embed(texts, signal) {
      const input = texts.map((text) => text.slice(0, MAX_INPUT_CHARACTERS));
      const response = await post(url.href, { headers, signal }, { model, input, encoding_format: "float" });
      if (!response.ok) throw new Error(`HTTP ${response.status}: ${quotable(await response.text(), apiKey)}`);
      const data = answerSchema.safeParse(await response.json().catch(() => undefined)).data?.data ?? [];
      if (data.length !== texts.length || new Set(data.map(({ embedding }) => embedding.length)).size !== 1) {
        throw new Error("The answer does not hold one vector for each text.");
      }
      return data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => quantize(embedding));
    },
  };
}
