// What OpenAI and Azure share: both speak the Responses API.
import type { LanguageModelV3, LanguageModelV3Message as Message } from "@ai-sdk/provider";
import { defaultSettingsMiddleware, wrapLanguageModel } from "ai";

/** From 5.4 on, GPT takes «Let me check» for a whole answer, and learns to stop there, unless told which text is which. */
const WITH_PHASES = /^gpt-(5\.[4-9]|[6-9])/;

/** The SDK sends this only to models that reason. */
export const leastEffort = (model: string) => ({ reasoningEffort: /^gpt-5\.\d/.test(model) ? "none" : "low" });

export function overResponses(model: LanguageModelV3, name: "openai" | "azure"): LanguageModelV3 {
  function prepared(message: Message): Message {
    if (message.role !== "assistant") return message;
    const phase = message.content.some(({ type }) => type === "tool-call") ? "commentary" : "final_answer";
    const content = message.content.map((part) => {
      // An item's id points at what the provider has stored, which is nothing.
      const { itemId: _, ...options } = part.providerOptions?.[name] ?? {};
      const hasPhase = part.type === "text" && WITH_PHASES.test(model.modelId);
      return { ...part, providerOptions: { [name]: hasPhase ? { phase } : options } };
    });
    return { ...message, content };
  }

  return wrapLanguageModel({
    model,
    middleware: [
      defaultSettingsMiddleware({ settings: { providerOptions: { [name]: { store: false } } } }),
      {
        specificationVersion: "v3",
        transformParams: async ({ params }) => ({
          ...params,
          prompt: params.prompt.map(prepared),
          // Left to itself, the provider makes every optional argument required.
          tools: params.tools?.map((tool) => ({ ...tool, strict: false })),
        }),
      },
    ],
  });
}
