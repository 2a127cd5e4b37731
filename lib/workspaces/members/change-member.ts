import { and, eq, inArray, or } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { apiKeys, invitations, members } from "@/db/schema/workspaces";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import { type Role, roles } from "@/lib/protocol/team";
import type { Actor, Admin } from "@/lib/workspaces/actor";
import { checkPlacing, placingShape, setTeamsOf } from "@/lib/workspaces/teams/memberships";
import type { Member } from "@/lib/workspaces/views";
import { listMembers, lockWorkspace } from "./list-members";
import { requireGrantable, requireRank } from "./require-rank";

const membership = ({ workspaceId }: Actor, userId: string) =>
  and(eq(members.workspaceId, workspaceId), eq(members.userId, userId));

/** Checks that the member may be changed so or, with no change, be removed. */
async function prepareChange(tx: Database, admin: Admin, userId: string, change?: { role?: Role }): Promise<Member> {
  await lockWorkspace(tx, admin.workspaceId);
  const all = await listMembers(admin, tx);
  const member = all.find(({ id }) => id === userId);
  if (!member) throw notFound(texts.workspaces.theMember);
  requireRank(admin, member.role);
  const role = change && (change.role ?? member.role);
  if (role && role !== member.role) requireGrantable(admin, role);
  if (role === "owner" || role === member.role) return member;

  if (member.role === "owner" && all.filter((other) => other.role === "owner").length === 1) {
    throw new AppError("conflict", texts.workspaces.members.lastOwner);
  }
  // Delete the invitations that this member or their keys made, which they could use to regain their role.
  if (member.role !== "teammate") {
    const theirKeys = tx.select({ id: apiKeys.id }).from(apiKeys).where(eq(apiKeys.ownerId, userId));
    const isTheirs = or(eq(invitations.inviterId, userId), inArray(invitations.inviterId, theirKeys));
    await tx.delete(invitations).where(and(eq(invitations.workspaceId, admin.workspaceId), isTheirs));
  }
  return member;
}

export const memberPatchSchema = z.strictObject({
  role: z.enum(roles).optional(),
  ...placingShape,
  away: z.boolean().optional(),
});

export function changeMember(admin: Admin, userId: string, patch: z.infer<typeof memberPatchSchema>): Promise<Member> {
  return db().transaction(async (tx) => {
    const before = await prepareChange(tx, admin, userId, patch);
    const { role = before.role, away = before.away, teamIds = before.teamIds } = patch;
    const limited = patch.limited ?? (before.limited && role === "teammate");
    await checkPlacing(tx, admin, { role, limited, teamIds });
    await tx.update(members).set({ role, limited, away }).where(membership(admin, userId));
    await setTeamsOf(tx, { workspaceId: admin.workspaceId, userId }, teamIds);
    return { ...before, role, limited, away, teamIds: [...new Set(teamIds)].sort() };
  });
}

export async function setAway(person: Actor & { userId: string }, away: boolean): Promise<void> {
  await db().update(members).set({ away }).where(membership(person, person.userId));
}

export async function setSimpleMode(person: Actor & { userId: string }, simpleMode: boolean): Promise<void> {
  await db().update(members).set({ simpleMode }).where(membership(person, person.userId));
}

export function removeMember(admin: Admin, userId: string): Promise<void> {
  return db().transaction(async (tx) => {
    await prepareChange(tx, admin, userId);
    await tx.delete(members).where(membership(admin, userId));
    const isOperator = await tx.$count(users, and(eq(users.id, userId), eq(users.operator, true)));
    if (isOperator && !(await tx.$count(members, eq(members.userId, userId)))) {
      throw new AppError("conflict", texts.workspaces.members.operatorNeedsOne);
    }
  });
}
