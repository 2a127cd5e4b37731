import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { syncPath } from "@/db/durable-files";

type Place = { dataDir: string; secret?: string };

export const secretFile = ({ dataDir }: Place) => path.join(dataDir, "secret");

/** The operator's, else the one generated earlier. */
export const findSecret = (place: Place): string | undefined =>
  place.secret ?? (existsSync(secretFile(place)) ? readFileSync(secretFile(place), "utf8").trim() : undefined);

/** Fails rather than overwrite an existing secret, which may be the only key to some database. */
function saveSecret(place: Place, secret: string): string {
  mkdirSync(place.dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(secretFile(place), secret, { mode: 0o600, flag: "wx", flush: true });
  syncPath(place.dataDir);
  return secret;
}

/** Makes `secret` the generated one, unless it is in use already. Returns where the one before it was put. */
export function replaceSecret(place: Place, secret: string): string | undefined {
  const present = findSecret(place);
  if (present === secret) return undefined;
  const earlier = present === undefined ? undefined : `${secretFile(place)}.before-${Date.now()}`;
  if (earlier) renameSync(secretFile(place), earlier);
  saveSecret(place, secret);
  return earlier;
}

/** The generated secret and those that it replaced. */
export const savedSecrets = ({ dataDir }: Place): string[] =>
  (existsSync(dataDir) ? readdirSync(dataDir) : [])
    .filter((name) => /^secret(\.before-\d+)?$/.test(name))
    .map((name) => readFileSync(path.join(dataDir, name), "utf8").trim());

export const ensureSecret = (place: Place) =>
  findSecret(place) ?? saveSecret(place, randomBytes(32).toString("base64url"));

export const fingerprintOf = (secret: string) =>
  createHash("sha256").update(`cauce-fingerprint:${secret}`).digest("hex");
