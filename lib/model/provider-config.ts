export const DEFAULT_MODEL = "gpt-5.4-mini";

/** `guided` asks a small model narrow questions, where `standard` gives it one prompt with every tool. */
export const PROFILES = ["standard", "guided"] as const;
export type Profile = (typeof PROFILES)[number];

export type ProviderConfig = {
  /** A server that speaks `/chat/completions`. Without one, the provider is OpenAI. */
  baseUrl?: string;
  apiKey?: string;
  model: string;
  profile: Profile;
  /** With one, knowledge is also searched by meaning. */
  embeddingModel?: string;
  /** An admin supplied the address, so it may not be private. The operator's own may. */
  guarded: boolean;
  /** Who is asking. What is learned of a model stays with its workspace. */
  workspaceId?: string;
};
