import type { ModelRole, Profile, ProviderKind } from "@/lib/protocol/providers";

export const DEFAULT_MODEL = "gpt-5.4-mini";

/** A kind with no `url` needs a base URL, and one with no `model` needs a model's name. */
export const kinds: Record<ProviderKind, { url?: string; model?: string; needsKey: boolean; embeds: boolean }> = {
  openai: { url: "https://api.openai.com/v1", model: DEFAULT_MODEL, needsKey: true, embeds: true },
  anthropic: { url: "https://api.anthropic.com/v1", model: "claude-haiku-4-5", needsKey: true, embeds: false },
  google: {
    url: "https://generativelanguage.googleapis.com/v1beta",
    model: "gemini-flash-latest",
    needsKey: true,
    embeds: true,
  },
  azure: { needsKey: true, embeds: true },
  openrouter: { url: "https://openrouter.ai/api/v1", needsKey: true, embeds: true },
  ollama: { url: "http://localhost:11434", needsKey: false, embeds: true },
  compatible: { needsKey: false, embeds: true },
};

export const defaultKind = (baseUrl?: string): ProviderKind => (baseUrl ? "compatible" : "openai");

/** Ollama's own default can be as little as 4,096 tokens, which a large agent's prompt fills alone. */
export const DEFAULT_CONTEXT_TOKENS = 16_384;

export type Service = {
  kind: ProviderKind;
  baseUrl?: string;
  apiKey?: string;
  /** The context that Ollama loads a model with. Other kinds decide their own. */
  contextTokens?: number;
};

/** One model at one service. */
export type Endpoint = Service & {
  model: string;
  profile: Profile;
  /** An admin supplied the address, so it may not be private. The operator's own may. */
  guarded: boolean;
  /** Who is asking. What is learned of a model stays with its workspace. */
  workspaceId?: string;
};

export type ProviderConfig = Endpoint & {
  /** Without one, the answering model reviews. */
  reviewModel?: string;
  /** With one, knowledge is also searched by meaning. */
  embeddingModel?: string;
  fallbackModel?: string;
  /** Where a role's model is, when that is not the answering model's service. */
  services?: Partial<Record<ModelRole, Service>>;
};

/** The model that was named for a role, if one was. */
export function endpointFor(config: ProviderConfig, role: ModelRole): Endpoint | undefined {
  const model = config[`${role}Model`];
  const { kind, baseUrl, apiKey, contextTokens } = config.services?.[role] ?? config;
  const { profile, guarded, workspaceId } = config;
  return model ? { kind, baseUrl, apiKey, contextTokens, model, profile, guarded, workspaceId } : undefined;
}

export const urlOf = ({ kind, baseUrl }: Service): string => baseUrl ?? kinds[kind].url ?? "";
