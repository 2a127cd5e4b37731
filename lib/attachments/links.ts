import { createHmac } from "node:crypto";
import { keyFor, sameSecret } from "@/lib/server/crypto";
import { settings } from "@/lib/server/settings";

const HOUR_SECONDS = 3600;

/** What is stored, and what the team is given: it opens only with a session, an API key or the customer's token. */
export const filePath = (id: string) => `/api/v1/files/${id}`;

const sign = (id: string, expires: number) =>
  `${expires}.${createHmac("sha256", keyFor("file-link")).update(`${id}:${expires}`).digest("base64url")}`;

/** Opens one file with no other credential, for `hours` and up to one more: a link that keeps still can be cached. */
export function signedLink(id: string, hours: number, now = Date.now()): string {
  const expires = (Math.floor(now / 1000 / HOUR_SECONDS) + 1 + hours) * HOUR_SECONDS;
  return `${settings().url}${filePath(id)}?signature=${sign(id, expires)}`;
}

export function isSigned(id: string, signature: string): boolean {
  const expires = Number.parseInt(signature, 10);
  return expires * 1000 > Date.now() && sameSecret(signature, sign(id, expires));
}
