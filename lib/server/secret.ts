import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { syncPath } from "@/db/durable-files";

type Place = { dataDir: string; secret?: string };

export const secretFile = ({ dataDir }: Place) => path.join(dataDir, "secret");

/** The operator's, else the one generated earlier. */
export const findSecret = (place: Place): string | undefined =>
  place.secret ?? (existsSync(secretFile(place)) ? readFileSync(secretFile(place), "utf8").trim() : undefined);

/** Never over another, which may be all that can read some database. */
export function saveSecret(place: Place, secret: string): string {
  mkdirSync(place.dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(secretFile(place), secret, { mode: 0o600, flag: "wx", flush: true });
  syncPath(place.dataDir);
  return secret;
}

export const ensureSecret = (place: Place) =>
  findSecret(place) ?? saveSecret(place, randomBytes(32).toString("base64url"));

export const fingerprintOf = (secret: string) =>
  createHash("sha256").update(`cauce-fingerprint:${secret}`).digest("hex");
