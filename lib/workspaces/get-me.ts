import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { members, workspaces } from "@/db/schema/workspaces";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import { auth } from "./auth/auth";
import type { Session } from "./auth/session";
import type { Me } from "./views";

/** Membership is read on every request, so a removal or a change of role applies at once. */
export async function getMe({ user, activeWorkspaceId, namedWorkspaceId }: Session): Promise<Me> {
  const rows = await db()
    .select({
      id: workspaces.id,
      name: workspaces.name,
      plan: workspaces.plan,
      role: members.role,
      simpleMode: members.simpleMode,
    })
    .from(members)
    .innerJoin(workspaces, eq(workspaces.id, members.workspaceId))
    .where(eq(members.userId, user.id))
    .orderBy(members.createdAt);
  const active = rows.find(({ id }) => id === (namedWorkspaceId ?? activeWorkspaceId)) ?? rows[0];
  if (!active) {
    throw new AppError("forbidden", texts.workspaces.members.noWorkspace);
  }
  // What was meant for one workspace must never land in another.
  if (namedWorkspaceId && active.id !== namedWorkspaceId) {
    throw new AppError("forbidden", texts.workspaces.members.removed);
  }
  const { role, simpleMode, ...workspace } = active;
  return { user, workspace, role, simpleMode, workspaces: rows.map(({ id, name }) => ({ id, name })) };
}

export async function switchWorkspace({ user }: Session, workspaceId: string, headers: Headers): Promise<Me> {
  const me = await getMe({ user, activeWorkspaceId: workspaceId });
  if (me.workspace.id !== workspaceId) throw notFound(texts.workspaces.theWorkspace);
  await auth().api.setActiveOrganization({ headers, body: { organizationId: workspaceId } });
  return me;
}
