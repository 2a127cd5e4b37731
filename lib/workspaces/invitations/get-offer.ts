import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { invitations, workspaces } from "@/db/schema/workspaces";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { readSession } from "@/lib/workspaces/auth/session";
import type { InvitationOffer } from "@/lib/workspaces/views";
import { unexpired } from "./list-invitations";

export const invitationGone = () => new AppError("not_found", texts.workspaces.invitations.expired);

export async function getOffer(id: string, headers: Headers): Promise<InvitationOffer> {
  const [row] = await db()
    .select({ workspace: workspaces.name, email: invitations.email, role: invitations.role, userId: users.id })
    .from(invitations)
    .innerJoin(workspaces, eq(workspaces.id, invitations.workspaceId))
    .leftJoin(users, eq(users.email, invitations.email))
    .where(and(eq(invitations.id, id), unexpired()));
  if (!row) throw invitationGone();
  const { userId, ...offer } = row;
  if (!userId) return { ...offer, account: "new" };
  return { ...offer, account: (await readSession(headers))?.user.id === userId ? "signed_in" : "existing" };
}
