import { and, eq, type SQL } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { apiKeys, members } from "@/db/schema/workspaces";

/** Each with its owner and the role that it has right now, which is never above its owner's. */
export async function readApiKeys(which: SQL) {
  const rows = await db()
    .select({ key: apiKeys, owner: { id: users.id, name: users.name }, ownerRole: members.role })
    .from(apiKeys)
    .leftJoin(members, and(eq(members.workspaceId, apiKeys.workspaceId), eq(members.userId, apiKeys.ownerId)))
    .leftJoin(users, eq(users.id, apiKeys.ownerId))
    .where(which)
    .orderBy(apiKeys.createdAt);
  return rows.map(({ key, owner, ownerRole }) => ({
    ...key,
    owner,
    role: ownerRole === "teammate" ? ownerRole : key.role,
  }));
}
