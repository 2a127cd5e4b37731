import { and, count, eq, inArray, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { attachments } from "@/db/schema/attachments";
import { conversations } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { deleteCase } from "@/lib/test-cases/cases";
import type { Admin } from "@/lib/workspaces/actor";
import { deleteConversations } from "./delete-conversations";
import { findCases } from "./find-cases";
import {
  agentsOf,
  customerShape,
  findCustomer,
  isPerson,
  type NamedCustomer,
  oneWay,
  recordsOf,
  userIdOf,
} from "./find-customer";
import type { Erased, ErasurePreview } from "./views";

export const customerSchema = z
  .strictObject(customerShape)
  .refine(({ conversationId, userId }) => !conversationId !== !userId, { params: { localized: oneWay } });

/** Each agent has its own identity secret, so one id may be two people: `agentIds` narrows an erasure. */
export const erasureSchema = customerSchema.safeExtend({ agentIds: z.array(z.string().max(64)).max(1000).optional() });

/** The agent that the customer wrote to or, if that one has been deleted, the record's own. */
const recordsAgent = sql<string>`coalesce((select id from ${agents} where id = records.entry_agent_id), records.agent_id)`;

export async function previewErasure(admin: Admin, customer: NamedCustomer): Promise<ErasurePreview> {
  const person = await findCustomer(admin, customer);
  const open = count(sql`case when ${conversations.status} in ('waiting', 'human') then 1 end`);
  const rows = await db()
    .select({ id: agents.id, name: agents.name, conversations: count(conversations.id), open })
    .from(agents)
    .leftJoin(conversations, and(eq(conversations.agentId, agents.id), isPerson(conversations, person)))
    .where(eq(agents.workspaceId, admin.workspaceId))
    .groupBy(agents.id)
    .orderBy(agents.name);
  const cases = await findCases(admin, person, rows);
  const stored = await db()
    .select({ agentId: recordsAgent })
    .from(records)
    .where(and(eq(records.workspaceId, admin.workspaceId), recordsOf(person)));
  const among = (list: { agentId: string }[], id: string) => list.filter(({ agentId }) => agentId === id).length;
  return {
    userId: userIdOf(person.customerId),
    joined: person.joined.length,
    agents: rows
      .map((agent) => ({ ...agent, cases: among(cases, agent.id), records: among(stored, agent.id) }))
      .filter((agent) => agent.conversations + agent.cases + agent.records > 0),
  };
}

export async function eraseCustomer(admin: Admin, input: z.infer<typeof erasureSchema>): Promise<Erased> {
  const person = await findCustomer(admin, input, input.agentIds);
  const chosen = agentsOf(admin, input.agentIds);
  // Cases go first, because some are recognised only through the conversations that they came from.
  for (const found of await findCases(admin, person, await chosen)) await deleteCase(admin, found);

  const theirs = (table: typeof conversations | typeof attachments) =>
    and(inArray(table.agentId, chosen), isPerson(table, person));
  const erased = await deleteConversations(theirs(conversations));
  // After the conversations, so that none can store another meanwhile.
  await db()
    .delete(records)
    .where(and(eq(records.workspaceId, admin.workspaceId), inArray(recordsAgent, chosen), recordsOf(person)));
  // An upload that was never sent hangs from no conversation.
  await db()
    .delete(attachments)
    .where(and(theirs(attachments), isNull(attachments.conversationId)));
  return { conversations: erased };
}
