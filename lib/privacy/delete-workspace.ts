import { and, eq, inArray, notExists } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { sessions, users, verifications } from "@/db/schema/accounts";
import { agents } from "@/db/schema/agents";
import { conversations } from "@/db/schema/conversations";
import { members, workspaces } from "@/db/schema/workspaces";
import { deleteAgent } from "@/lib/agents/create-agent";
import { newId } from "@/lib/definition/new-id";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";
import type { Owner } from "@/lib/workspaces/actor";
import { listMembers, lockWorkspace } from "@/lib/workspaces/members/list-members";
import { deleteConversations } from "./delete-conversations";

/** Deletes the accounts that now belong nowhere. The operator must still sign in, so they get an empty workspace. */
async function closeAccounts(tx: Database, userIds: string[]): Promise<void> {
  const stranded = await tx
    .select({ id: users.id, operator: users.operator })
    .from(users)
    .where(and(inArray(users.id, userIds), notExists(tx.select().from(members).where(eq(members.userId, users.id)))));
  for (const { id: userId, operator } of stranded) {
    if (operator) {
      const id = newId("ws");
      await tx.insert(workspaces).values({ id, name: "Cauce", slug: id });
      await tx.insert(members).values({ id: newId("member"), workspaceId: id, userId, role: "owner" });
    } else {
      await tx.delete(verifications).where(eq(verifications.value, userId));
      await tx.delete(users).where(eq(users.id, userId));
    }
  }
}

/** The members go last, so that an owner can finish a deletion that a crash cut short. */
export async function deleteWorkspace(owner: Owner, name: string): Promise<void> {
  const { workspaceId } = owner;
  const itself = eq(workspaces.id, workspaceId);
  if (!(await db().$count(workspaces, and(itself, eq(workspaces.name, name))))) {
    throw invalid([{ path: "name", message: texts.privacy.notItsName }]);
  }
  // Delete conversations explicitly: a cascade would leave their turns running and their emails and webhooks queued.
  await deleteConversations(eq(conversations.workspaceId, workspaceId));
  for (const { id } of await db().select({ id: agents.id }).from(agents).where(eq(agents.workspaceId, workspaceId))) {
    await deleteAgent(owner, id);
  }
  await db().transaction(async (tx) => {
    await lockWorkspace(tx, workspaceId);
    const people = await listMembers(owner, tx);
    await tx.delete(workspaces).where(itself);
    await tx.update(sessions).set({ activeOrganizationId: null }).where(eq(sessions.activeOrganizationId, workspaceId));
    await closeAccounts(
      tx,
      people.map(({ id }) => id),
    );
  });
}
