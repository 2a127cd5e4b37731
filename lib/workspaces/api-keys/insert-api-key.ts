import { createHash } from "node:crypto";
import type { Database } from "@/db/connection";
import { apiKeys } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";
import { randomToken } from "@/lib/platform/crypto";
import type { CreatedApiKey } from "@/lib/workspaces/views";

/** A key is long and random, so a fast hash is enough. */
export const hashApiKey = (key: string): string => createHash("sha256").update(key).digest("base64url");

export async function insertApiKey(
  database: Database,
  workspaceId: string,
  name: string,
  { role, owner }: Pick<CreatedApiKey, "role" | "owner"> = { role: "admin", owner: null },
): Promise<CreatedApiKey> {
  const key = `cauce_${randomToken()}`;
  const row = { id: newId("key"), name, role, start: key.slice(0, 10), createdAt: new Date() };
  await database.insert(apiKeys).values({ ...row, workspaceId, ownerId: owner?.id, key: hashApiKey(key) });
  return { ...row, owner, createdAt: row.createdAt.toISOString(), lastUsedAt: null, key };
}
