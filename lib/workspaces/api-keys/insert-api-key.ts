import { defaultKeyHasher } from "@better-auth/api-key";
import type { Database } from "@/db/connection";
import { apiKeys } from "@/db/schema/workspaces";
import { newId } from "@/lib/definition/new-id";
import { randomToken } from "@/lib/server/crypto";
import type { CreatedApiKey } from "../views";

/** better-auth's own call needs a member to ask for the key, and a new workspace has none yet. */
export async function insertApiKey(database: Database, workspaceId: string, name: string): Promise<CreatedApiKey> {
  const key = `cauce_${randomToken()}`;
  const row = { id: newId("key"), name, start: key.slice(0, 10), createdAt: new Date() };
  await database.insert(apiKeys).values({ ...row, workspaceId, key: await defaultKeyHasher(key) });
  return { ...row, createdAt: row.createdAt.toISOString(), lastUsedAt: null, key };
}
