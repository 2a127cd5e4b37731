import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { invitations } from "@/db/schema/workspaces";
import { notFound } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";
import { visibleTo } from "./list-invitations";

export async function revokeInvitation(admin: Admin, id: string): Promise<void> {
  const deleted = await db()
    .delete(invitations)
    .where(and(visibleTo(admin), eq(invitations.id, id)))
    .returning({ id: invitations.id });
  if (!deleted.length) throw notFound({ en: "The invitation", es: "la invitación" });
}
