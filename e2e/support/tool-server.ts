import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { listen } from "./http";

export type ToolServerRequest = {
  method: string;
  /** As it was sent, still encoded. */
  path: string;
  /** A repeated key holds a list. */
  query: Record<string, string | string[]>;
  headers: IncomingHttpHeaders;
  /** Parsed when it is JSON; undefined when there is none. */
  body: unknown;
  /** The body as it was sent. */
  text: string;
};

/** A `body` that is not a string or bytes is sent as JSON. */
type ToolServerReply = { status?: number; headers?: Record<string, string>; body?: unknown };

/** May be async, to hold the request. To misbehave, write to `response` or destroy it. */
type ToolServerHandler = (
  request: ToolServerRequest,
  response: ServerResponse,
) => ToolServerReply | Promise<ToolServerReply>;

const succeed: ToolServerHandler = () => ({ body: { ok: true } });

function queryOf(search: string): ToolServerRequest["query"] {
  const params = new URLSearchParams(search);
  const entries = [...params].map(([key, value]) => [key, params.getAll(key).length > 1 ? params.getAll(key) : value]);
  return Object.fromEntries(entries);
}

/** A business's API on loopback, which records what reaches it. */
export async function startToolServer(port?: number) {
  const requests: ToolServerRequest[] = [];
  let handler = succeed;

  const server = await listen(async (incoming, response) => {
    try {
      const [path = "", ...search] = (incoming.url ?? "").split("?");
      const text = await readText(incoming);
      const request = {
        method: incoming.method ?? "",
        path,
        query: queryOf(search.join("?")),
        headers: incoming.headers,
        body: text && incoming.headers["content-type"]?.includes("json") ? JSON.parse(text) : text || undefined,
        text,
      };
      requests.push(request);
      const { status = 200, headers, body = "" } = await handler(request, response);
      if (response.headersSent || response.destroyed) return;
      const raw = typeof body === "string" || body instanceof Uint8Array;
      response.writeHead(status, { "content-type": raw ? "text/plain" : "application/json", ...headers });
      response.end(raw ? body : JSON.stringify(body));
    } catch (error) {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(String(error));
    }
  }, port);

  return {
    url: server.url,
    requests,
    respond(next: ToolServerHandler) {
      handler = next;
    },
    reset() {
      requests.length = 0;
      handler = succeed;
    },
    close: server.close,
  };
}

export type ToolServer = Awaited<ReturnType<typeof startToolServer>>;
