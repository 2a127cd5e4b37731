import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { members, workspaces } from "@/db/schema/workspaces";
import type { ListedWorkspace } from "@/lib/workspaces/views";

export async function listWorkspaces(): Promise<ListedWorkspace[]> {
  const rows = await db().select().from(workspaces).orderBy(workspaces.createdAt);
  const owners = await db()
    .select({ workspaceId: members.workspaceId, email: users.email })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.role, "owner"))
    .orderBy(members.createdAt);
  return rows.map(({ id, name, plan }) => ({
    id,
    name,
    plan,
    owners: owners.filter(({ workspaceId }) => workspaceId === id).map(({ email }) => email),
  }));
}
