import { and, eq, gt, ne } from "drizzle-orm";
import { db } from "@/db/client";
import { invitations } from "@/db/schema/workspaces";
import type { Admin } from "../actor";
import type { Invitation } from "../views";
import { viewInvitation } from "./insert-invitation";

/** Whoever sees a link can use it, so only owners see an owner's. */
export const visibleTo = ({ workspaceId, role }: Admin) =>
  and(eq(invitations.workspaceId, workspaceId), role === "owner" ? undefined : ne(invitations.role, "owner"));

export const unexpired = () => gt(invitations.expiresAt, new Date());

export async function listInvitations(admin: Admin): Promise<Invitation[]> {
  const rows = await db()
    .select()
    .from(invitations)
    .where(and(visibleTo(admin), unexpired()))
    .orderBy(invitations.email);
  return rows.map(viewInvitation);
}
