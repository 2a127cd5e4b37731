import { createHash } from "node:crypto";

/** Stands for a JSON value in the stored state, to tell later whether it is still the same. */
export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url");
