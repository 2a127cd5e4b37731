import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { type Language, pickLanguage } from "@/lib/language/languages";
import { settings } from "@/lib/platform/settings";
import { clientAddress } from "./client-address";

export const ADDRESS_HEADER = "x-cauce-address";

/**
 * Writes the client's address into a header before Next sees the request. Next hides the socket from handlers, and
 * believes any `X-Forwarded-For`.
 */
export function stampAddresses(): void {
  subscribe("http.server.request.start", (event) => {
    const { request } = event as { request: IncomingMessage };
    const { socket, headers } = request;
    headers[ADDRESS_HEADER] = clientAddress(socket.remoteAddress, headers["x-forwarded-for"]?.toString(), settings());
  });
}

export const addressOf = (request: Request): string => request.headers.get(ADDRESS_HEADER) ?? "unknown";

export const bearerOf = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];

export const languageOf = (request: Request): Language => pickLanguage(request.headers.get("accept-language") ?? "");

/** Whether a browser's `Origin` is this server, by its public address or by the one the request came to. */
export function isOwnOrigin(origin: string, request: Request): boolean {
  return origin === settings().url || (URL.canParse(origin) && new URL(origin).host === request.headers.get("host"));
}
