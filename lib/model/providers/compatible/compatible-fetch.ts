import { createParser, type EventSourceMessage } from "eventsource-parser";
import { z } from "zod";
import { parseExact } from "@/lib/definition/exact-json";
import { unreadable } from "@/lib/model/providers/provider-error";
import type { Post } from "@/lib/model/providers/watched-fetch";
import { assembleCalls, type CallDelta, callDeltaSchema } from "./assemble-calls";
import { type ChatBody, mendRequest } from "./mend-request";
import { assembleDetails, type Detail, detailSchema } from "./reasoning-details";

// `reasoning` is left out: servers that send it under that name refuse to take it back.
const deltaSchema = z.object({
  content: z.unknown().optional(),
  refusal: z.unknown().optional(),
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
  error: z.unknown().optional(),
});

function parseChunk(data: string) {
  try {
    return chunkSchema.parse(parseExact(data));
  } catch {
    throw unreadable();
  }
}

/** The data of the events that arrived together. A server that does not stream gives one. */
async function* dataOf(response: Response): AsyncGenerator<string[]> {
  const type = response.headers.get("content-type") ?? "";
  if (!response.body) throw unreadable();
  if (type.includes("application/json")) return yield [await response.text(), "[DONE]"];
  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const decoder = new TextDecoder();
  for await (const bytes of response.body) {
    parser.feed(decoder.decode(bytes, { stream: true }));
    yield events.splice(0).flatMap(({ data, event }) => (event !== "ping" && data.trim()) || []);
  }
}

/** The response as OpenAI would have streamed it. Calls come last, and only if the reply was finished. */
async function* regularChunks(response: Response): AsyncGenerator<object[]> {
  const callDeltas: CallDelta[] = [];
  const details: Detail[] = [];
  let finishReason: string | undefined;
  for await (const arrived of dataOf(response)) {
    const end = arrived.indexOf("[DONE]");
    const chunks: object[] = [];
    for (const data of end < 0 ? arrived : arrived.slice(0, end)) {
      const { choices, usage, error } = parseChunk(data);
      if (error) return yield [...chunks, { error: typeof error === "string" ? { message: error } : error }];
      const [choice] = choices ?? [];
      const { tool_calls, reasoning_details = [], ...delta } = choice?.delta ?? choice?.message ?? {};
      callDeltas.push(...(tool_calls ?? []));
      details.push(...reasoning_details);
      finishReason = choice?.finish_reason || finishReason;
      chunks.push({ choices: [{ delta }], usage });
    }
    if (chunks.length > 0) yield chunks;
    if (end < 0) continue;
    finishReason ??= "stop";
    break;
  }
  if (!finishReason) return;
  const calls = assembleCalls(callDeltas);
  const choices = [{ delta: { tool_calls: calls }, finish_reason: finishReason }];
  yield [{ choices, reasoning_details: assembleDetails(details, calls) }];
}

function asEventStream(response: Response): Response {
  const batches = regularChunks(response);
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await batches.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("")));
    },
  });
  return new Response(body, { headers: response.headers });
}

/** Evens out the ways in which `/chat/completions` servers differ from OpenAI's, which the SDK takes for errors. */
export function compatibleFetch(post: Post): Post {
  const send: Post = async (url, init, body) => {
    const response = await post(url, init, body);
    if (response.ok) return asEventStream(response);
    if (response.status !== 400 && response.status !== 422) return response;
    const refusal = await response.text();
    const mended = mendRequest(body as ChatBody, refusal);
    return mended ? send(url, init, mended) : new Response(refusal, response);
  };
  return send;
}
