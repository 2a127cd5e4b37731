import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { FetchLike } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { ClientRequest } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { quoteLongIntegers, stringifyExact } from "@/lib/definition/exact-json";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { answered, notFollowed, timedOut } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import type { Address } from "@/lib/tools/address-request";

const MAX_MB = 4;
/** Bounds a session, since a server can make its client answer pings or fetch page after page. */
const MAX_REQUESTS = 100;
const GOODBYE_MS = 2000;

/** The server answered a request with a status that is not a success. */
export class Refused extends AppError {
  constructor(
    readonly status: number,
    redirect?: URL,
  ) {
    super("invalid_request", redirect ? notFollowed(redirect) : answered(status));
  }
}

const tooLarge = () =>
  new AppError("invalid_request", texts.tools.mcp.tooLarge({ max: MAX_MB, maxRequests: MAX_REQUESTS }));

type AskOptions = {
  headers?: Record<string, string>;
  /** Long integers keep their digits: the request's `bigint`s are sent as numbers, and the answer's arrive as text. */
  exact?: boolean;
  /** Called once the request may have reached the server. */
  onSent?: () => void;
};
export type Ask = (request: ClientRequest, options?: AskOptions) => Promise<unknown>;

/** Rewrites an answer before the SDK parses it. No JSON string spans lines, and an event's `id:` is not JSON. */
function withLongIntegersQuoted(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  const decoder = new TextDecoder();
  const quoted = (lines: string) => Buffer.from(lines.replace(/^(?!id:)[^\r\n]+/gm, quoteLongIntegers));
  let unfinished = "";
  return body.pipeThrough(
    new TransformStream({
      transform(bytes, controller) {
        const text = decoder.decode(bytes, { stream: true });
        const end = Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
        if (end > 0) controller.enqueue(quoted(unfinished + text.slice(0, end)));
        unfinished = end > 0 ? text.slice(end) : unfinished + text;
      },
      flush: (controller) => controller.enqueue(quoted(unfinished)),
    }),
  );
}

/** One session for one job, so that nothing a server says outlives it. All of it must end within `timeoutMs`. */
export async function withServer<Result>(
  { url, headers }: Address,
  timeoutMs: number,
  job: (ask: Ask, serverName: string) => Promise<Result>,
): Promise<Result> {
  let fail: (error: Error) => void = () => {};
  const failure = new Promise<never>((_resolve, reject) => (fail = reject));
  let endpoint = url;
  let asking: AskOptions | undefined;
  /** The MCP request about to be sent. Later HTTP requests only answer a ping or resume its stream. */
  let unsent: ClientRequest | undefined;
  let requests = 0;
  let bytesLeft = MAX_MB * 2 ** 20;

  const counted = () =>
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytesLeft -= chunk.byteLength;
        if (bytesLeft >= 0) return controller.enqueue(chunk);
        fail(tooLarge());
        controller.terminate();
      },
    });

  const fetch: FetchLike = async (_url, { method, body, signal, headers: protocol } = {}) => {
    if (++requests > MAX_REQUESTS) throw tooLarge();
    const sent = new Headers(headers);
    for (const [name, value] of new Headers(protocol)) sent.set(name, value);
    // The standing stream only carries news, such as a changed list of tools, that is not wanted.
    if (method === "GET" && !sent.has("last-event-id")) return new Response(null, { status: 405 });
    for (const [name, value] of Object.entries(asking?.headers ?? {})) sent.set(name, value);

    let declined: URL | undefined;
    // The handshake finds the final address, so that a call is never sent twice.
    function mayFollow(next: URL, status: number): boolean {
      if (asking || status < 307 || next.origin !== url.origin) declined = next;
      else endpoint = next;
      return !declined;
    }
    let text = typeof body === "string" ? body : undefined;
    const isFollowUp = asking && !unsent;
    if (text && unsent) text = stringifyExact({ ...JSON.parse(text), params: unsent.params });
    unsent = undefined;
    const response = await guardedFetch(endpoint, {
      method,
      headers: sent,
      body: text,
      signal,
      mayFollow,
      onConnect: asking?.onSent,
    });
    if (response.ok) {
      const answer = response.body?.pipeThrough(counted());
      return new Response(answer && asking?.exact ? withLongIntegersQuoted(answer) : answer, response);
    }
    await response.body?.cancel();
    const refused = new Refused(response.status, declined);
    // A follow-up's status says nothing about whether the original request ran, so it is not reported as a refusal.
    throw isFollowUp ? new AppError("invalid_request", refused.localized) : refused;
  };

  const transport = new StreamableHTTPClientTransport(url, { fetch, redirectPolicy: "follow" });
  // Otherwise a stream that breaks is noticed only when the time is up.
  transport.onerror = fail;
  const client = new Client({ name: "Cauce", version: "1" });
  const deadline = AbortSignal.timeout(timeoutMs);
  deadline.onabort = () => fail(new AppError("invalid_request", timedOut(timeoutMs)));
  // The SDK's own timeout is set well past the deadline above, so that only the deadline ever fires.
  const patience = { timeout: 2 * timeoutMs + 1000 };

  async function work() {
    await client.connect(transport, patience);
    const ask: Ask = (request, options = {}) => {
      asking = options;
      unsent = request;
      // The SDK cannot write a `bigint`, so the parameters are put in as the request goes out.
      return client.request({ method: request.method } as ClientRequest, z.looseObject({}), patience);
    };
    const { title, name } = client.getServerVersion() ?? {};
    return job(ask, title ?? name ?? "");
  }

  try {
    return await Promise.race([failure, work()]);
  } finally {
    deadline.onabort = null;
    await client.close();
    if (transport.sessionId) void endSession(endpoint, headers, transport);
  }
}

/** Tells the server that the session is over. No turn waits for this. */
async function endSession(url: URL, own: Headers, { sessionId = "", protocolVersion }: StreamableHTTPClientTransport) {
  const session = { "mcp-session-id": sessionId, ...(protocolVersion && { "mcp-protocol-version": protocolVersion }) };
  const headers = { ...Object.fromEntries(own), ...session };
  await guardedFetch(url, {
    method: "DELETE",
    headers,
    signal: AbortSignal.timeout(GOODBYE_MS),
    mayFollow: () => false,
  })
    .then((response) => response.body?.cancel())
    .catch(() => {});
}
