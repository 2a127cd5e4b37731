import { and, count, eq, inArray, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { attachments } from "@/db/schema/attachments";
import { conversations } from "@/db/schema/conversations";
import { conversationNotFound } from "@/lib/conversations/store/lock";
import { inWorkspace } from "@/lib/inbox/in-workspace";
import type { Admin } from "@/lib/workspaces/actor";
import { deleteConversations } from "./delete-conversations";
import type { Erased, ErasurePreview } from "./views";

const SIGNED = "user:";

const oneWay = {
  en: "Give either conversationId or userId.",
  es: "Indica conversationId o userId, solo uno de los dos.",
};

export const customerSchema = z
  .strictObject({
    conversationId: z.string().min(1).max(128).optional(),
    userId: z.string().min(1).max(4000).optional(),
  })
  .refine(({ conversationId, userId }) => !conversationId !== !userId, { params: { localized: oneWay } });

/** Each agent has its own identity secret, so one id may be two people: `agentIds` narrows an erasure. */
export const erasureSchema = customerSchema.safeExtend({ agentIds: z.array(z.string().max(64)).max(1000).optional() });

async function findCustomer(admin: Admin, { conversationId, userId }: z.infer<typeof customerSchema>): Promise<string> {
  if (!conversationId) return SIGNED + userId;
  const [row] = await db()
    .select({ customerId: conversations.customerId })
    .from(conversations)
    .where(inWorkspace(admin, conversationId));
  if (!row) throw conversationNotFound();
  return row.customerId;
}

const agentsOf = ({ workspaceId }: Admin, only?: string[]) =>
  db()
    .select({ id: agents.id })
    .from(agents)
    .where(and(eq(agents.workspaceId, workspaceId), only && inArray(agents.id, only)));

export async function previewErasure(admin: Admin, customer: z.infer<typeof customerSchema>): Promise<ErasurePreview> {
  const customerId = await findCustomer(admin, customer);
  const open = count(sql`case when ${conversations.status} in ('waiting', 'human') then 1 end`);
  return {
    userId: customerId.startsWith(SIGNED) ? customerId.slice(SIGNED.length) : null,
    agents: await db()
      .select({ id: agents.id, name: agents.name, conversations: count(), open })
      .from(conversations)
      .innerJoin(agents, eq(agents.id, conversations.agentId))
      .where(and(eq(agents.workspaceId, admin.workspaceId), eq(conversations.customerId, customerId)))
      .groupBy(agents.id)
      .orderBy(agents.name),
  };
}

export async function eraseCustomer(admin: Admin, input: z.infer<typeof erasureSchema>): Promise<Erased> {
  const customerId = await findCustomer(admin, input);
  const chosen = agentsOf(admin, input.agentIds);
  const theirs = (table: typeof conversations | typeof attachments) =>
    and(inArray(table.agentId, chosen), eq(table.customerId, customerId));
  const erased = await deleteConversations(theirs(conversations));
  // An upload that was never sent hangs from no conversation.
  await db()
    .delete(attachments)
    .where(and(theirs(attachments), isNull(attachments.conversationId)));
  return { conversations: erased };
}
