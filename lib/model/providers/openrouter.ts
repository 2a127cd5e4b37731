import type { LanguageModelV3Middleware, LanguageModelV3StreamPart as Part } from "@ai-sdk/provider";
import { createOpenRouter } from "@openrouter/ai-sdk-provider";
import { wrapLanguageModel } from "ai";
import { z } from "zod";
import { cacheMarkers } from "@/lib/model/middleware/cache-markers";
import { type Adapter, asFetch, baseOf, type Target } from "./adapter";
import { assembleCalls, type CallDelta, callDeltaSchema } from "./compatible/assemble-calls";
import { assembleDetails, detailSchema } from "./compatible/reasoning-details";

/** Without a limit, OpenRouter wants credit for the most that the model could write, and answers 402. */
const MAX_TOKENS = 8192;

/** These makers' models may be unable to stop reasoning. For the others, an effort would switch it on. */
const ALWAYS_REASONS = /^(openai|google|x-ai)\//;

const client = ({ url, apiKey, post }: Target) =>
  createOpenRouter({ baseURL: baseOf(url), apiKey, compatibility: "strict", fetch: asFetch(post) });

const chunkSchema = z.object({
  choices: z.array(z.object({ delta: z.object({ tool_calls: z.array(callDeltaSchema) }) })),
});
const detailsSchema = z.array(detailSchema).catch([]);

/** The package turns broken arguments into `{}`, and takes a stream that was cut after a call for a whole one. */
const callsAsWritten: LanguageModelV3Middleware = {
  specificationVersion: "v3",
  async wrapStream({ model, params }) {
    const { stream, ...rest } = await model.doStream({ ...params, includeRawChunks: true });
    const deltas: CallDelta[] = [];
    const rewritten = new TransformStream<Part, Part>({
      transform(part, controller) {
        if (part.type === "raw")
          deltas.push(...(chunkSchema.safeParse(part.rawValue).data?.choices[0]?.delta.tool_calls ?? []));
        // Their reasoning is in the details, which go with the first call.
        if (part.type === "raw" || part.type === "tool-call" || part.type === "reasoning-end") return;
        if (part.type !== "finish") return controller.enqueue(part);
        if (!part.finishReason.raw) return;
        const calls = assembleCalls(deltas);
        // The round trip drops the fields that the package left undefined.
        const details = detailsSchema.parse(
          JSON.parse(JSON.stringify(part.providerMetadata?.openrouter?.reasoning_details ?? [])),
        );
        const providerMetadata = { openrouter: { reasoning_details: assembleDetails(details, calls) } };
        for (const { index, id, function: call } of calls) {
          const sent = { toolCallId: id, toolName: call.name, input: call.arguments };
          controller.enqueue({ type: "tool-call", ...sent, ...(index === 0 && { providerMetadata }) });
        }
        controller.enqueue(part);
      },
    });
    return { ...rest, stream: stream.pipeThrough(rewritten) };
  },
};

export const adapter: Adapter = {
  chat: (target) =>
    wrapLanguageModel({
      model: client(target).chat(target.model, { maxTokens: MAX_TOKENS }),
      middleware: [...(target.model.startsWith("anthropic/") ? [cacheMarkers("openrouter")] : []), callsAsWritten],
    }),
  embedding: (target) => client(target).textEmbeddingModel(target.model),
  leastEffort: (model) => ({
    openrouter: { reasoning: ALWAYS_REASONS.test(model) ? { effort: "low" } : { enabled: false } },
  }),
  namesCalls: true,
  mayOpenThink: true,
};
