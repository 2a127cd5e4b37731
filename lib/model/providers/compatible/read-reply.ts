import { convertOpenAICompatibleChatUsage, mapOpenAICompatibleFinishReason } from "@ai-sdk/openai-compatible/internal";
import type { LanguageModelV3StreamPart as Part } from "@ai-sdk/provider";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { z } from "zod";
import { parseExact } from "@/lib/definition/exact-json";
import { StreamedError, unreadable } from "@/lib/model/providers/provider-error";
import { assembleCalls, type CallDelta, callDeltaSchema } from "./assemble-calls";
import { assembleDetails, type Detail, detailSchema } from "./reasoning-details";

const textSchema = z.object({ type: z.string(), text: z.string().catch("") });

/** Mistral's reasoning models send their content as a list. */
const piecesSchema = z.array(textSchema.extend({ thinking: z.array(textSchema).catch([]) }));

// `reasoning` is left out: servers that send it under that name refuse to take it back.
const deltaSchema = z.object({
  content: z.union([z.string(), piecesSchema]).nullish(),
  refusal: z.string().nullish(),
  reasoning_content: z.string().nullish(),
  reasoning_details: z.array(detailSchema).optional().catch(undefined),
  tool_calls: z.array(callDeltaSchema).nullish(),
});

const chunkSchema = z.object({
  choices: z
    .array(
      z.object({ delta: deltaSchema.nullish(), message: deltaSchema.nullish(), finish_reason: z.string().nullish() }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: z.number(),
      completion_tokens: z.number(),
      prompt_tokens_details: z.object({ cached_tokens: z.number() }).optional().catch(undefined),
    })
    .optional()
    .catch(undefined),
  error: z
    .union([z.string(), z.literal(false), z.object({ message: z.string() }).transform(({ message }) => message)])
    .nullish(),
});

const signatureSchema = z.object({ google: z.object({ thought_signature: z.string().min(1) }) });

function parseChunk(data: string) {
  try {
    return chunkSchema.parse(parseExact(data));
  } catch {
    throw unreadable();
  }
}

/** The data of each event. A server that does not stream gives one. */
async function* dataOf(response: Response): AsyncGenerator<string> {
  const type = response.headers.get("content-type") ?? "";
  if (!response.body) throw unreadable();
  if (type.includes("application/json")) return yield* [await response.text(), "[DONE]"];
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const decoder = new TextDecoder();
  for await (const bytes of response.body) {
    parser.feed(decoder.decode(bytes, { stream: true }));
    for (const { data, event } of events.splice(0)) if (data.trim() && event !== "ping") yield data.trim();
  }
}

function wordsIn({ reasoning_content, content, refusal }: z.infer<typeof deltaSchema>): Part[] {
  const said = (delta?: string | null): Part[] => (delta ? [{ type: "text-delta", id: "text", delta }] : []);
  const thought = (delta?: string | null): Part[] =>
    delta ? [{ type: "reasoning-delta", id: "reasoning", delta }] : [];
  const written = Array.isArray(content)
    ? content.flatMap(({ type, text, thinking }) =>
        type === "text" ? said(text) : thinking.flatMap((piece) => thought(piece.text)),
      )
    : said(content);
  return [...thought(reasoning_content), ...written, ...said(refusal)];
}

/** Reads a reply however the server bends OpenAI's format. Calls come last, and only if the reply was finished. */
export async function* readReply(response: Response): AsyncGenerator<Part> {
  const callDeltas: CallDelta[] = [];
  const pieces: Detail[] = [];
  let raw: string | undefined;
  let usage: z.infer<typeof chunkSchema>["usage"];
  let hasRefusal = false;
  for await (const data of dataOf(response)) {
    if (data === "[DONE]") {
      raw ??= "stop";
      break;
    }
    const chunk = parseChunk(data);
    if (chunk.error) throw new StreamedError(chunk.error);
    const [choice] = chunk.choices ?? [];
    const delta = choice?.delta ?? choice?.message ?? {};
    callDeltas.push(...(delta.tool_calls ?? []));
    pieces.push(...(delta.reasoning_details ?? []));
    raw = choice?.finish_reason || raw;
    usage = chunk.usage ?? usage;
    hasRefusal ||= Boolean(delta.refusal);
    for (const part of wordsIn(delta)) yield part;
  }
  if (!raw) return;

  // Signatures and details are filed under the keys from which the SDK sends them back.
  const calls = assembleCalls(callDeltas);
  for (const { id, function: call, extra_content } of calls) {
    const thoughtSignature = signatureSchema.safeParse(extra_content).data?.google.thought_signature;
    const providerMetadata = thoughtSignature ? { google: { thoughtSignature } } : undefined;
    yield { type: "tool-call", toolCallId: id, toolName: call.name, input: call.arguments, providerMetadata };
  }
  const details = assembleDetails(pieces, calls);
  yield {
    type: "finish",
    finishReason: { unified: mapOpenAICompatibleFinishReason(raw, { hasRefusal }), raw },
    usage: convertOpenAICompatibleChatUsage(usage),
    providerMetadata: details.length > 0 ? { openaiCompatible: { reasoning_details: details } } : undefined,
  };
}
