import { type AnyColumn, and, eq, inArray, or } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { identities } from "@/db/schema/contacts";
import { conversations } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { members } from "@/db/schema/workspaces";
import { amongCustomers, kinOf, sameCustomer, selectIdentities, type Whose } from "@/lib/contacts/read-contacts";
import { inWorkspace } from "@/lib/conversations/store/in-workspace";
import { conversationNotFound } from "@/lib/conversations/store/lock";
import { texts } from "@/lib/language/texts";
import type { Admin } from "@/lib/workspaces/actor";
import type { Session } from "@/lib/workspaces/auth/session";
import { memberSees } from "@/lib/workspaces/teams/visibility";

const SIGNED = "user:";

/** The two ways to name a customer. */
export const customerShape = {
  conversationId: z.string().min(1).max(128).optional().describe("Any one of the customer's conversations."),
  userId: z.string().min(1).max(4000).optional().describe("A signed-in customer's id on your site."),
};
export type NamedCustomer = { conversationId?: string; userId?: string };

export const oneWay = texts.privacy.oneWay;

/** The `customerId` that was named, with any agent, and the other identities of its contacts. */
export type Person = { customerId: string; joined: Whose[] };

export const isPerson = (table: Record<keyof Whose, AnyColumn>, { customerId, joined }: Person) =>
  or(eq(table.customerId, customerId), amongCustomers(table, joined));

export const recordsOf = (person: Person) =>
  isPerson({ agentId: records.entryAgentId, customerId: records.customerId }, person);

export const agentsOf = ({ workspaceId }: Admin, only?: string[]) =>
  db()
    .select({ id: agents.id })
    .from(agents)
    .where(and(eq(agents.workspaceId, workspaceId), only && inArray(agents.id, only)));

async function whoWrote(admin: Admin, conversationId: string): Promise<Whose> {
  const { agentId, customerId } = conversations;
  const [row] = await db()
    .select({ agentId, customerId })
    .from(conversations)
    .where(inWorkspace(admin, conversationId));
  if (!row) throw conversationNotFound();
  return row;
}

/** Outside `agentIds` the same id may be someone else, so it leads to no contact there. */
export async function findCustomer(admin: Admin, named: NamedCustomer, agentIds?: string[]): Promise<Person> {
  const writer = named.conversationId ? await whoWrote(admin, named.conversationId) : undefined;
  const customerId = writer?.customerId ?? SIGNED + named.userId;
  const namesakes = and(inArray(identities.agentId, agentsOf(admin, agentIds)), eq(identities.customerId, customerId));
  const rows = await selectIdentities(db(), kinOf(or(namesakes, writer && sameCustomer(identities, writer))));
  return { customerId, joined: rows.filter((row) => row.customerId !== customerId) };
}

/** Null for an anonymous visitor. */
export const userIdOf = (customerId: string) =>
  customerId.startsWith(SIGNED) ? customerId.slice(SIGNED.length) : null;

/** Which of these conversations the person can no longer open in any workspace, so that their browser can forget its drafts. */
export async function findGone({ user }: Session, ids: string[]): Promise<string[]> {
  const left = await db()
    .select({ id: conversations.id })
    .from(conversations)
    .innerJoin(members, memberSees)
    .where(and(eq(members.userId, user.id), inArray(conversations.id, ids)));
  return ids.filter((id) => !left.some((row) => row.id === id));
}
