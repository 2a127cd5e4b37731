import type { JSONSchema7, LanguageModelV3, SharedV3ProviderMetadata } from "@ai-sdk/provider";
import { safeParseJSON } from "@ai-sdk/provider-utils";
import { estimateTokenCount } from "tokenx";
import { quoteLongIntegers } from "@/lib/definition/exact-json";
import { newId } from "@/lib/definition/new-id";
import type { RespondRequest, ToolSpec, Usage } from "@/lib/engine/ports";
import type { ProviderConfig } from "@/lib/model/provider-config";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import { endingOf } from "./ending";
import { withThinkOpened } from "./open-thinking";
import { createReplyText } from "./reply-text";
import { toModelMessages } from "./to-model-messages";
import { toTool } from "./to-tool";

export type StepRequest = {
  system: string;
  history: HistoryMessage[];
  tools?: ToolSpec[];
  /** Asks the server to hold the text to this schema. */
  schema?: JSONSchema7;
  /** The answer is read from `written`, and its tags say nothing of how the model replies. */
  isJson?: boolean;
  takeBack?: RespondRequest["takeBack"];
  maxTokens?: number;
  temperature?: number;
  signal?: AbortSignal;
};

export type StepOutcome = {
  step: ModelStep;
  /** The text as it came, with any tags. */
  written: string;
  /** The provider stopped the model. The step then has no calls. */
  cutOff?: "length" | "filter";
  usage: Usage;
  streamed: boolean;
};

/** Arguments that are not JSON stay as text, for the engine to refuse. */
async function argumentsIn(text: string): Promise<unknown> {
  const parsed = await safeParseJSON({ text: quoteLongIntegers(text.trim()) || "{}" });
  return parsed.success ? parsed.value : text;
}

/** OpenAI's item ids point at what it stores, which is nothing. */
function worthKeeping(metadata: SharedV3ProviderMetadata | undefined) {
  if (!metadata?.openai) return metadata && { providerMetadata: metadata };
  const { itemId: _, ...openai } = metadata.openai;
  return { providerMetadata: { openai } };
}

/**
 * One request to the provider. It calls the SDK's model directly: the loop, the tools and the retries that `streamText`
 * adds are the engine's here, and its chain of streams doubles the memory of a reply.
 */
export async function* attemptStep(
  model: LanguageModelV3,
  config: ProviderConfig,
  { system, history, tools = [], schema, isJson, maxTokens, temperature, signal }: StepRequest,
  doubtMs: number,
): AsyncGenerator<string, StepOutcome> {
  const isOpenAi = !config.baseUrl;
  const messages = toModelMessages(history, config.model);
  const finished = new AbortController();
  const { stream, response } = await model.doStream({
    prompt: [{ role: "system", content: system }, ...messages],
    ...(tools.length > 0 && { tools: tools.map((spec) => toTool(spec, isOpenAi)), toolChoice: { type: "auto" } }),
    responseFormat: schema && { type: "json", schema },
    maxOutputTokens: maxTokens,
    temperature,
    providerOptions: { openai: { store: false } },
    abortSignal: signal ? AbortSignal.any([signal, finished.signal]) : finished.signal,
  });

  const reply = createReplyText(tools.length > 0);
  const step: ModelStep = { text: "", calls: [] };
  const reasoning: NonNullable<ModelStep["reasoning"]> = [];
  let thought = "";
  let written = "";
  /** What else the provider bills for. */
  let unseen = "";
  function* say(text: string) {
    step.text += text;
    if (text) yield text;
  }

  try {
    for await (const part of isOpenAi || isJson ? stream : withThinkOpened(stream, config, doubtMs)) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta") {
        written += part.delta;
        yield* say(reply.push(part.id, part.delta));
      }
      if (part.type === "reasoning-delta") {
        thought += part.delta;
        unseen += part.delta;
      }
      if (part.type === "reasoning-end") {
        reasoning.push({ text: thought, ...worthKeeping(part.providerMetadata) });
        thought = "";
      }
      if (part.type === "tool-call") {
        const { toolCallId, toolName, input, providerMetadata } = part;
        step.calls.push({
          // Other servers' calls got an id of ours as they were assembled.
          id: isOpenAi ? newId("call") : toolCallId,
          tool: toolName,
          input: await argumentsIn(input),
          ...worthKeeping(providerMetadata),
        });
        unseen += toolName + input;
      }
      if (part.type === "finish") {
        const ending = endingOf(part.finishReason);
        if (ending === "broken") break;
        const usage = {
          inputTokens: part.usage.inputTokens.total || estimateTokenCount(system + JSON.stringify([messages, tools])),
          outputTokens: part.usage.outputTokens.total || estimateTokenCount(written + unseen),
        };
        const streamed = !response?.headers?.["content-type"]?.includes("application/json");
        // Even a call that reads as whole may lack arguments, or the calls that were to go with it.
        if (ending !== "done")
          return { step: { text: step.text, calls: [] }, written, cutOff: ending, usage, streamed };
        const rest = reply.end();
        yield* say(rest.text);
        // A server that parsed a call may have left its text in too.
        for (const { name, arguments: given = {} } of step.calls.length > 0 ? [] : rest.calls) {
          const input = typeof given === "string" ? await argumentsIn(given) : given;
          step.calls.push({ id: newId("call"), tool: name, input });
        }
        const { openaiCompatible } = part.providerMetadata ?? {};
        if (openaiCompatible) reasoning.push({ text: "", providerMetadata: { openaiCompatible } });
        // Providers want reasoning back only with the calls that it led to.
        if (step.calls.length > 0 && reasoning.length > 0) step.reasoning = reasoning;
        return { step, written, usage, streamed };
      }
    }
    throw new Error("The reply ended before it was complete.");
  } finally {
    // Also reached when the caller stops reading, and a provider bills for what it goes on writing.
    finished.abort();
  }
}
