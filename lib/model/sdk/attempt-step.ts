import {
  defaultSettingsMiddleware,
  type JSONSchema7,
  jsonSchema,
  type ProviderMetadata,
  streamText,
  tool,
  wrapLanguageModel,
} from "ai";
import { estimateTokenCount } from "tokenx";
import { isFields } from "@/lib/definition/edits/merge";
import { newId } from "@/lib/definition/new-id";
import type { HistoryMessage, ModelStep } from "@/lib/engine/history";
import type { ToolSpec, Usage } from "@/lib/engine/ports";
import type { ProviderConfig } from "../provider-config";
import { languageModel } from "./language-model";
import { createThinkFilter } from "./think-filter";
import { toModelMessages } from "./to-model-messages";
import type { Post } from "./watched-fetch";

export type StepRequest = {
  system: string;
  history: HistoryMessage[];
  tools?: ToolSpec[];
  /** Asks the server to hold the text to this schema. */
  schema?: JSONSchema7;
  signal?: AbortSignal;
};

export type StepOutcome = { step: ModelStep; usage: Usage; streamed: boolean };

/** OpenAI refuses the whole request over one list that does not say what it holds. */
function withItems(schema: unknown): unknown {
  if (!isFields(schema)) return schema;
  const { type, items, properties } = schema;
  if ([type].flat().includes("array")) return { ...schema, items: withItems(items ?? {}) };
  if (!isFields(properties)) return schema;
  const entries = Object.entries(properties).map(([name, inner]) => [name, withItems(inner)]);
  return { ...schema, properties: Object.fromEntries(entries) };
}

/** With no `execute`, the SDK only reports calls. Checking and running them is the engine's job. */
function toolSet(specs: ToolSpec[], config: ProviderConfig) {
  // Left to itself, OpenAI makes every optional argument required.
  const strict = config.baseUrl ? undefined : false;
  const entries = specs.map(({ name, description, parameters }) => {
    const inputSchema = jsonSchema(withItems({ properties: {}, ...parameters }) as JSONSchema7);
    return [name, tool({ description, inputSchema, strict })] as const;
  });
  return Object.fromEntries(entries);
}

/** OpenAI's item ids point at what it stores, which is nothing. */
function worthKeeping(metadata: ProviderMetadata | undefined) {
  if (!metadata?.openai) return metadata && { providerMetadata: metadata };
  const { itemId: _, ...openai } = metadata.openai;
  return { providerMetadata: { openai } };
}

/** One request to the provider, through the SDK. */
export async function* attemptStep(
  config: ProviderConfig,
  request: StepRequest,
  post: Post,
  openAiUrl?: string,
): AsyncGenerator<string, StepOutcome> {
  const { system, history, tools = [], schema, signal } = request;
  const messages = toModelMessages(history);
  const finished = new AbortController();
  const { fullStream } = streamText({
    model: wrapLanguageModel({
      model: languageModel(config, post, openAiUrl),
      middleware: defaultSettingsMiddleware({ settings: { responseFormat: schema && { type: "json", schema } } }),
    }),
    system,
    messages,
    tools: toolSet(tools, config),
    providerOptions: { openai: { store: false } },
    abortSignal: AbortSignal.any(signal ? [signal, finished.signal] : [finished.signal]),
    maxRetries: 0,
    // Errors are thrown below. By default they would also be printed, prompt included.
    onError: () => {},
  });

  const filter = createThinkFilter(`${config.baseUrl} ${config.model}`);
  const step: ModelStep = { text: "", calls: [] };
  const reasoning: NonNullable<ModelStep["reasoning"]> = [];
  let thought = "";
  let written = "";
  function* say(text: string) {
    step.text += text;
    if (text) yield text;
  }

  try {
    for await (const part of fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "text-delta" || part.type === "reasoning-delta") written += part.text;
      if (part.type === "text-delta") yield* say(filter.push(part.text));
      if (part.type === "reasoning-delta") thought += part.text;
      if (part.type === "reasoning-end") {
        reasoning.push({ text: thought, ...worthKeeping(part.providerMetadata) });
        thought = "";
      }
      if (part.type === "tool-call") {
        const { toolName, input, providerMetadata } = part;
        step.calls.push({ id: newId("call"), tool: toolName, input, ...worthKeeping(providerMetadata) });
        written += toolName + JSON.stringify(input);
      }
      if (part.type === "finish-step") {
        const cutShort = part.finishReason === "error" || (part.finishReason === "other" && !part.rawFinishReason);
        if (cutShort) break;
        yield* say(filter.end());
        // Providers want reasoning back only with the calls that it led to.
        if (step.calls.length > 0 && reasoning.length > 0) step.reasoning = reasoning;
        const usage = {
          inputTokens: part.usage.inputTokens || estimateTokenCount(system + JSON.stringify([messages, tools])),
          outputTokens: part.usage.outputTokens || estimateTokenCount(written),
        };
        return { step, usage, streamed: !part.response.headers?.["content-type"]?.includes("application/json") };
      }
    }
    throw new Error("The reply ended before it was complete.");
  } finally {
    // Also reached when the caller stops reading, and a provider bills for what it goes on writing.
    finished.abort();
  }
}
