import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes, timingSafeEqual } from "node:crypto";
import { ensureSecret } from "./secret";
import { settings } from "./settings";
import { singleton } from "./singleton";

export const randomToken = () => randomBytes(32).toString("base64url");

/** A key per purpose, so that what was signed for one use is worthless for another. */
export function keyFor(purpose: string): Buffer {
  return singleton(`key:${purpose}`, () =>
    Buffer.from(hkdfSync("sha256", ensureSecret(settings()), "cauce", purpose, 32)),
  );
}

export function encrypt(text: string): string {
  const iv = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyFor("encryption"), iv);
  const data = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), data]).toString("base64");
}

export function decrypt(sealed: string): string {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv("aes-256-gcm", keyFor("encryption"), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString("utf8");
  } catch (cause) {
    throw new Error("A stored secret cannot be decrypted: CAUCE_SECRET is not the one it was saved with.", { cause });
  }
}

export function sameSecret(a: string, b: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
