const names = [
  "OPENAI_BASE_URL",
  "OPENAI_API_KEY",
  "CAUCE_PROVIDER",
  "CAUCE_MODEL",
  "CAUCE_MODEL_PROFILE",
  "CAUCE_REVIEW_MODEL",
  "CAUCE_CONTEXT_TOKENS",
  "CAUCE_EMBEDDING_MODEL",
];

/** The provider in the environment, for a measured server. The address must be given, so none is billed by accident. */
export function providerSettings(): Record<string, string> {
  if (!process.env.OPENAI_BASE_URL) throw new Error("Set OPENAI_BASE_URL, and OPENAI_API_KEY if it needs one.");
  return Object.fromEntries(names.map((name) => [name, process.env[name] ?? ""]));
}
