import { estimateTokenCount } from "tokenx";
import type { Endpoint } from "./provider-config";
import { openEndpoint } from "./providers/open-endpoint";
import { toProviderError, unreadable } from "./providers/provider-error";

const MAX_CHARACTERS = 6000;
const MIN_CHARACTERS = 200;
const MAX_DIMENSIONS = 8192;

/** One vector for each text, in order. Throws a `ProviderError`, or the signal's reason. */
export async function embed(
  endpoint: Endpoint,
  texts: string[],
  signal?: AbortSignal,
  maxLength = MAX_CHARACTERS,
): Promise<{ vectors: number[][]; tokens: number }> {
  const values = texts.map((text) => text.slice(0, maxLength));
  try {
    const { adapter, target } = await openEndpoint(endpoint, { silenceMs: 60_000, responseMs: 120_000 });
    const model = adapter.embedding?.(target);
    if (!model) throw new Error("This kind of provider has no embedding models.");
    // Most servers never embed, so the package is loaded when it is first needed.
    const { embedMany } = await import("ai");
    // A search does not wait for a retry, and the job that embeds documents has its own.
    const { embeddings: vectors, usage } = await embedMany({ model, values, abortSignal: signal, maxRetries: 0 });
    const { length = 0 } = vectors[0] ?? {};
    const areAlike = length > 0 && length <= MAX_DIMENSIONS && vectors.every((vector) => vector.length === length);
    if (vectors.length !== texts.length || !areAlike) throw unreadable();
    return { vectors, tokens: usage.tokens || estimateTokenCount(values.join(" ")) };
  } catch (thrown) {
    signal?.throwIfAborted();
    const error = toProviderError(thrown, endpoint.apiKey);
    // llama.cpp refuses a text longer than its batch, 512 tokens by default. A passage's beginning still finds it.
    const shorter = Math.floor(Math.max(...values.map(({ length }) => length)) * 0.7);
    if (error.facts.tooLong && shorter >= MIN_CHARACTERS) return embed(endpoint, texts, signal, shorter);
    throw error;
  }
}
