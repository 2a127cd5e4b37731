import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModelV3 } from "@ai-sdk/provider";
import { LRUCache } from "lru-cache";
import type { ProviderConfig } from "@/lib/model/provider-config";
import { compatibleFetch } from "./compatible-fetch";
import { basePath, OPENAI_URL } from "./endpoint";
import { detailsExtractor } from "./reasoning-details";
import { type FetchLimits, type Post, watchedFetch } from "./watched-fetch";

const asFetch =
  (post: Post): typeof fetch =>
  (url, init = {}) =>
    post(String(url), init, JSON.parse(String(init.body)));

function createModel({ baseUrl, apiKey, model }: ProviderConfig, post: Post, openAiUrl = OPENAI_URL) {
  // Both are always given, or the SDK would fall back on the operator's environment.
  if (!baseUrl)
    return createOpenAI({ baseURL: openAiUrl, apiKey: apiKey ?? "", fetch: asFetch(post) }).responses(model);

  const url = new URL(baseUrl);
  return createOpenAICompatible({
    // The SDK files Gemini's thought signatures under this name, but sends back only those filed under "google".
    name: "google",
    baseURL: url.origin + basePath(url),
    queryParams: Object.fromEntries(url.searchParams),
    apiKey,
    includeUsage: true,
    supportsStructuredOutputs: true,
    metadataExtractor: detailsExtractor,
    fetch: asFetch(compatibleFetch(post)),
  }).chatModel(model);
}

// Each model builds and compiles its own schemas, which costs more than a short reply.
const models = new LRUCache<string, LanguageModelV3>({ max: 100 });

export function languageModel(config: ProviderConfig, limits: FetchLimits, openAiUrl?: string): LanguageModelV3 {
  const key = JSON.stringify([config.baseUrl, config.apiKey, config.model, limits, openAiUrl]);
  const model = models.get(key) ?? createModel(config, watchedFetch(limits), openAiUrl);
  models.set(key, model);
  return model;
}
