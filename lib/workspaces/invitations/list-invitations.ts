import { and, eq, gt, inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { invitations } from "@/db/schema/workspaces";
import type { Admin } from "@/lib/workspaces/actor";
import { grantableBy } from "@/lib/workspaces/members/require-rank";
import type { Invitation } from "@/lib/workspaces/views";
import { viewInvitation } from "./insert-invitation";

/** Whoever sees a link can use it, so they see only those of the roles that they may grant. */
export const visibleTo = (admin: Admin) =>
  and(eq(invitations.workspaceId, admin.workspaceId), inArray(invitations.role, grantableBy(admin)));

export const unexpired = () => gt(invitations.expiresAt, new Date());

export async function listInvitations(admin: Admin): Promise<Invitation[]> {
  const rows = await db()
    .select()
    .from(invitations)
    .where(and(visibleTo(admin), unexpired()))
    .orderBy(invitations.email);
  return rows.map(viewInvitation);
}
