import { createHash } from "node:crypto";
import type { Tool } from "@/lib/definition/schema/tool";

/** Stands for a JSON value in the stored state, to tell later whether it is still the same. */
export const digest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url");

/** Stands for what a tool does. Rewording it does not stop a card or a procedure that is waiting. */
export const toolDigest = ({ label, description, doneMessage, ...behaviour }: Tool): string =>
  digest({ ...behaviour, fingerprint: undefined });
