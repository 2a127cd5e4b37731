import type { LanguageModelV3Middleware } from "@ai-sdk/provider";

const marker = { cacheControl: { type: "ephemeral" } };

/** Claude caches only what a request marks: here the tools and the system message, and then the conversation so far. */
export const cacheMarkers = (provider: string): LanguageModelV3Middleware => ({
  specificationVersion: "v3",
  async transformParams({ params }) {
    const prompt = params.prompt.map((message) =>
      message.role === "system" ? { ...message, providerOptions: { [provider]: marker } } : message,
    );
    // Writing to the cache costs extra, and a question with a JSON answer is never continued.
    if (params.responseFormat?.type === "json") return { ...params, prompt };
    return { ...params, prompt, providerOptions: { [provider]: { ...params.providerOptions?.[provider], ...marker } } };
  },
});
