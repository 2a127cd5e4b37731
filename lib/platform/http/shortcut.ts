import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline, Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { singleton } from "@/lib/platform/singleton";
import type { RouteHandler } from "./route";
import { securityHeaders } from "./security-headers";

type Shortcut = { path: RegExp; handler: RouteHandler };

const shortcuts = () => singleton("shortcuts", (): Shortcut[] => []);

/**
 * Has a GET route answered without Next, which keeps about 80 kB for as long as a request is open.
 * The named groups of `path` are its parameters.
 */
export const addShortcut = (path: RegExp, handler: RouteHandler) => void shortcuts().push({ path, handler });

async function answer({ path, handler }: Shortcut, { url = "", headers }: IncomingMessage, outgoing: ServerResponse) {
  const entries = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  const request = new Request(`http://localhost${url}`, { headers: entries });
  const response = await handler(request, { params: Promise.resolve(path.exec(url)?.groups) });
  outgoing.writeHead(response.status, { ...securityHeaders, ...Object.fromEntries(response.headers) });
  const body = response.body ? Readable.fromWeb(response.body as ReadableStream) : Readable.from([]);
  // A client that has left, even while the handler ran, cancels the body.
  if (outgoing.destroyed) body.destroy();
  else pipeline(body, outgoing, () => {});
}

/** False if the request is Next's to answer. */
export function takeShortcut(request: IncomingMessage, response: ServerResponse): boolean {
  const shortcut = request.method === "GET" && shortcuts().find(({ path }) => path.test(request.url ?? ""));
  if (shortcut) answer(shortcut, request, response).catch(() => response.destroy());
  return Boolean(shortcut);
}
