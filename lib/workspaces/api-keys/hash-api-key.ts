import { createHash } from "node:crypto";

/** A key is long and random, so a fast hash is enough. */
export const hashApiKey = (key: string): string => createHash("sha256").update(key).digest("base64url");
