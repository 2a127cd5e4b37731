import { createHmac } from "node:crypto";
import { keyFor, sameSecret } from "@/lib/platform/crypto";
import { retiredKeysFor } from "@/lib/platform/retired-keys";
import { settings } from "@/lib/platform/settings";

const HOUR_SECONDS = 3600;

/** What is stored, and what the team is given: it opens only with a session, an API key or the customer's token. */
export const filePath = (id: string) => `/api/v1/files/${id}`;

const sign = (id: string, expires: number, key: Buffer = keyFor("file-link")) =>
  `${expires}.${createHmac("sha256", key).update(`${id}:${expires}`).digest("base64url")}`;

/** Opens one file with no other credential, for `hours` and up to one more: a link that keeps still can be cached. */
export function signedLink(id: string, hours: number, now = Date.now()): string {
  const expires = (Math.floor(now / 1000 / HOUR_SECONDS) + 1 + hours) * HOUR_SECONDS;
  return `${settings().url}${filePath(id)}?signature=${sign(id, expires)}`;
}

export async function isSigned(id: string, signature: string): Promise<boolean> {
  const expires = Number.parseInt(signature, 10);
  const signedWith = (key?: Buffer) => sameSecret(signature, sign(id, expires, key));
  return expires * 1000 > Date.now() && (signedWith() || (await retiredKeysFor("file-link")).some(signedWith));
}
