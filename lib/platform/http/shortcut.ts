import type { IncomingMessage, ServerResponse } from "node:http";
import { singleton } from "@/lib/platform/singleton";
import type { RouteHandler } from "./route";
import { securityHeaders } from "./security-headers";

type Shortcut = { method: "GET" | "POST"; path: RegExp; handler: RouteHandler };

const shortcuts = () => singleton("shortcuts", (): Shortcut[] => []);

/**
 * Has a route answered without Next, which keeps about 80 kB for as long as a request is open. The named groups of
 * `path` are its parameters. Its answers are not compressed, and may not set cookies.
 */
export const addShortcut = (shortcut: Shortcut) => void shortcuts().push(shortcut);

async function respond({ method, path, handler }: Shortcut, incoming: IncomingMessage): Promise<Response> {
  const { url = "" } = incoming;
  const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [name, String(value)]);
  const body = method === "POST" && { body: incoming as unknown as BodyInit, duplex: "half" };
  const request = new Request(`http://localhost${url}`, { method, headers, ...body });
  return handler(request, { params: Promise.resolve(path.exec(url)?.groups) });
}

/** Not `pipeline`, whose streams and listeners would be most of what an idle widget costs. */
function send({ status, headers, body }: Response, outgoing: ServerResponse) {
  // The rest of a body that was refused is not worth reading.
  const unread = !outgoing.req.complete && { connection: "close" };
  outgoing.writeHead(status, { ...securityHeaders, ...Object.fromEntries(headers), ...unread });
  const reader = body?.getReader();
  const cancel = () => void reader?.cancel();
  // A client that has left, even while the handler ran, cancels the body.
  if (outgoing.destroyed) cancel();
  else outgoing.once("close", cancel);
  return copy(reader, outgoing);
}

async function copy(reader: ReadableStreamDefaultReader<Uint8Array> | undefined, outgoing: ServerResponse) {
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) outgoing.write(chunk.value);
  outgoing.end();
}

/** False if the request is Next's to answer. */
export function takeShortcut(incoming: IncomingMessage, outgoing: ServerResponse): boolean {
  const shortcut = shortcuts().find(({ method, path }) => method === incoming.method && path.test(incoming.url ?? ""));
  if (!shortcut) return false;
  respond(shortcut, incoming)
    .then((response) => send(response, outgoing))
    .catch(() => outgoing.destroy());
  return true;
}
