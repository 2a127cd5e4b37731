import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { listen } from "./http";
import { type ChatBody, type ChatMessage, parseChatBody } from "./provider-request";

export type ProviderRequest = {
  system: string;
  /** All but the system message. A tool's result is the JSON of its `CallResult`. */
  messages: ChatMessage[];
  tools: string[];
  last: ChatMessage;
  body: ChatBody;
  headers: IncomingHttpHeaders;
  /** Settles once the reply is over or the client has hung up. */
  closed: Promise<void>;
};

type Completion = {
  /** An iterable that throws cuts the connection. */
  text?: string | AsyncIterable<string>;
  /** `written` is the arguments' text, for what `JSON.stringify` cannot write. */
  calls?: { tool: string; input?: unknown; written?: string }[];
  /** Sends one JSON body although a stream was asked for. */
  unstreamed?: boolean;
  /** In place of `stop` or `tool_calls`. */
  finishReason?: string;
};
type Refusal = { status: number; message?: string; headers?: Record<string, string> };
/** Each is one event's data, a string as it is. Nothing is added, not even `[DONE]`. */
type RawChunks = { chunks: Iterable<unknown> | AsyncIterable<unknown> };

export type ProviderReply = Completion | Refusal | RawChunks;
export type ProviderHandler = (request: ProviderRequest) => ProviderReply | Promise<ProviderReply>;

export const SCRIPTED_USAGE = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };

export const chunk = (delta: object, finishReason: string | null = null) => ({
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason: finishReason }],
});

const pieces = (text: Completion["text"] = "") => (typeof text === "string" ? text.split(/(?<= )/) : text);
const finishReason = (reply: Completion) => reply.finishReason ?? (reply.calls?.length ? "tool_calls" : "stop");

// Ids start again in every reply, as they do on many real servers.
const wireCalls = ({ calls = [] }: Completion) =>
  calls.map(({ tool, input, written }, index) => ({
    id: `call_${index}`,
    type: "function",
    function: { name: tool, arguments: written ?? JSON.stringify(input) ?? "" },
  }));

async function* chunksOf(reply: Completion, body: ChatBody) {
  yield chunk({ role: "assistant", content: "" });
  for await (const content of pieces(reply.text)) yield chunk({ content });
  for (const [index, call] of wireCalls(reply).entries()) {
    yield chunk({ tool_calls: [{ index, ...call, function: { ...call.function, arguments: "" } }] });
    yield chunk({ tool_calls: [{ index, function: { arguments: call.function.arguments } }] });
  }
  yield chunk({}, finishReason(reply));
  if (body.stream_options?.include_usage) yield { choices: [], usage: SCRIPTED_USAGE };
  yield "[DONE]";
}

function sendJson(response: ServerResponse, status: number, body: object, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

async function send(response: ServerResponse, reply: ProviderReply, body: ChatBody) {
  if ("status" in reply) {
    return sendJson(response, reply.status, { error: { message: reply.message ?? "Scripted failure" } }, reply.headers);
  }
  if ("chunks" in reply || (body.stream && !reply.unstreamed)) {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    for await (const data of "chunks" in reply ? reply.chunks : chunksOf(reply, body)) {
      if (response.destroyed) return;
      const event = `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
      await new Promise((written) => response.write(event, written));
    }
    return void response.end();
  }
  let content = "";
  for await (const piece of pieces(reply.text)) content += piece;
  const message = { role: "assistant", content, ...(reply.calls?.length && { tool_calls: wireCalls(reply) }) };
  const choices = [{ index: 0, message, finish_reason: finishReason(reply) }];
  sendJson(response, 200, { object: "chat.completion", choices, usage: SCRIPTED_USAGE });
}

const sayOk: ProviderHandler = () => ({ text: "OK" });

/** A scripted `/chat/completions` server. Requests that OpenAI would refuse get a 400 and are listed in `invalid`. */
export async function startProvider() {
  const requests: ProviderRequest[] = [];
  const invalid: string[] = [];
  let handler = sayOk;

  const server = await listen(async (incoming, response) => {
    const closed = new Promise<void>((resolve) => response.once("close", resolve));
    const json = await readText(incoming).catch(() => undefined);
    if (json === undefined) return;
    if (incoming.method !== "POST" || incoming.url !== "/v1/chat/completions") {
      invalid.push(`No such route: ${incoming.method} ${incoming.url}`);
      return sendJson(response, 404, { error: { message: "No such route" } });
    }
    let body: ChatBody | undefined;
    try {
      body = parseChatBody(json);
      const [first, ...messages] = body.messages;
      const tools = body.tools?.map((tool) => tool.function.name) ?? [];
      const last = messages.at(-1) ?? first;
      const request = { system: first.content, messages, tools, last, body, headers: incoming.headers, closed };
      requests.push(request);
      await send(response, await handler(request), body);
    } catch (error) {
      if (!body) invalid.push(String(error));
      if (response.headersSent) response.destroy();
      else sendJson(response, body ? 500 : 400, { error: { message: String(error) } });
    }
  });

  return {
    url: `${server.url}/v1`,
    requests,
    invalid,
    script(next: ProviderHandler) {
      handler = next;
    },
    reset() {
      requests.length = 0;
      invalid.length = 0;
      handler = sayOk;
    },
    close: server.close,
  };
}

export type Provider = Awaited<ReturnType<typeof startProvider>>;
