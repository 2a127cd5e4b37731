import { LRUCache } from "lru-cache";
import { type Endpoint, urlOf } from "@/lib/model/provider-config";
import type { ProviderKind } from "@/lib/protocol/providers";
import type { Adapter, Target } from "./adapter";
import { watchedFetch } from "./watched-fetch";

// A server uses one kind or two, so each package is loaded when it is first needed.
const adapters: Record<ProviderKind, () => Promise<{ adapter: Adapter }>> = {
  openai: () => import("./openai"),
  azure: () => import("./azure"),
  anthropic: () => import("./anthropic"),
  google: () => import("./google"),
  openrouter: () => import("./openrouter"),
  ollama: () => import("./ollama"),
  compatible: () => import("./compatible/compatible"),
};

async function open(endpoint: Endpoint, silenceMs: number, responseMs: number) {
  const { kind, apiKey = "", model, contextTokens, guarded } = endpoint;
  const { adapter } = await adapters[kind]();
  const post = watchedFetch({ guarded, silenceMs, responseMs });
  const target: Target = { url: new URL(urlOf(endpoint)), apiKey, model, contextTokens, post };
  return { adapter, target, chat: adapter.chat(target) };
}

// Each model builds and compiles its own schemas, which costs more than a short reply.
const opened = new LRUCache<string, Awaited<ReturnType<typeof open>>>({ max: 100 });

/** The SDK's model for an endpoint. Its every request goes through the watched, guarded fetch. */
export async function openEndpoint(
  endpoint: Endpoint,
  { silenceMs, responseMs }: { silenceMs: number; responseMs: number },
) {
  const { kind, baseUrl, apiKey, model, contextTokens, guarded } = endpoint;
  const key = JSON.stringify([kind, baseUrl, apiKey, model, contextTokens, guarded, silenceMs, responseMs]);
  const found = opened.get(key) ?? (await open(endpoint, silenceMs, responseMs));
  opened.set(key, found);
  return found;
}
