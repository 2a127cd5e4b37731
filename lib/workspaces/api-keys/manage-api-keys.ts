import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { apiKeys, invitations } from "@/db/schema/workspaces";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import { displayNameSchema } from "@/lib/platform/fields";
import { keyRoles } from "@/lib/protocol/team";
import type { Admin } from "@/lib/workspaces/actor";
import type { ApiKey, CreatedApiKey } from "@/lib/workspaces/views";
import { insertApiKey } from "./insert-api-key";
import { readApiKeys } from "./read-api-keys";

export const newApiKeySchema = z.object({ name: displayNameSchema, role: z.enum(keyRoles).default("admin") });

export async function listApiKeys({ workspaceId }: Admin): Promise<ApiKey[]> {
  const rows = await readApiKeys(eq(apiKeys.workspaceId, workspaceId));
  return rows.map(({ id, name, role, owner, start, createdAt, lastRequest }) => ({
    id,
    name,
    role,
    owner,
    start,
    createdAt: createdAt.toISOString(),
    lastUsedAt: lastRequest?.toISOString() ?? null,
  }));
}

/** Only a signed-in member can create a key. If keys could, revoking one would not end its holder's access. */
export async function createApiKey(
  admin: Admin,
  { name, role }: z.infer<typeof newApiKeySchema>,
): Promise<CreatedApiKey> {
  const { workspaceId, userId } = admin;
  if (userId) return insertApiKey(db(), workspaceId, name, { role, owner: { id: userId, name: admin.name } });
  throw new AppError("forbidden", texts.workspaces.apiKeys.cannotCreateKeys);
}

/** Its invitations go with it, since whoever held the key has their links. */
export function revokeApiKey({ workspaceId }: Admin, id: string): Promise<void> {
  return db().transaction(async (tx) => {
    const deleted = await tx
      .delete(apiKeys)
      .where(and(eq(apiKeys.workspaceId, workspaceId), eq(apiKeys.id, id)))
      .returning({ id: apiKeys.id });
    if (!deleted.length) throw notFound(texts.workspaces.theApiKey);
    await tx.delete(invitations).where(eq(invitations.inviterId, id));
  });
}
