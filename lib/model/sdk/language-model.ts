import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { ProviderConfig } from "../provider-config";
import { compatibleFetch } from "./compatible-fetch";
import { basePath, OPENAI_URL } from "./endpoint";
import type { Post } from "./watched-fetch";

// The SDK prints its warnings to the console, and some quote the conversation.
globalThis.AI_SDK_LOG_WARNINGS = false;

const asFetch =
  (post: Post): typeof fetch =>
  (url, init = {}) =>
    post(String(url), init, JSON.parse(String(init.body)));

export function languageModel({ baseUrl, apiKey, model }: ProviderConfig, post: Post, openAiUrl = OPENAI_URL) {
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
    fetch: asFetch(compatibleFetch(post)),
  }).chatModel(model);
}
