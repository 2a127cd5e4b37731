import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes, timingSafeEqual } from "node:crypto";
import type { Encrypted } from "@/db/columns";
import { ensureSecret } from "./secret";
import { settings } from "./settings";
import { singleton } from "./singleton";

export const randomToken = () => randomBytes(32).toString("base64url");

/** A key per purpose, so that what was signed for one use is worthless for another. */
export const deriveKey = (secret: string, purpose: string) =>
  Buffer.from(hkdfSync("sha256", secret, "cauce", purpose, 32));

export const keyFor = (purpose: string): Buffer =>
  singleton(`key:${purpose}`, () => deriveKey(ensureSecret(settings()), purpose));

/** Store the result in an `encrypted()` column, where `cauce rotate-secret` finds it. */
export function encrypt(text: string, key = keyFor("encryption")): Encrypted {
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", key, iv);
  const data = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), data]).toString("base64") as Encrypted;
}

export function decrypt(sealed: Encrypted, key = keyFor("encryption")): string {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
  } catch (cause) {
    throw new Error("A stored secret was saved with another CAUCE_SECRET. Run `cauce rotate-secret --lost`.", {
      cause,
    });
  }
}

export function sameSecret(a: string, b: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
