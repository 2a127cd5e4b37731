import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { loadAgent } from "@/lib/agents/load-agent";
import type { ServingAgent } from "@/lib/conversations/serving-agent";
import { newId } from "@/lib/definition/new-id";
import { idSchema } from "@/lib/definition/schema/common";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { forAddress, limitRate } from "@/lib/platform/rate-limit";
import type { Admin } from "@/lib/workspaces/actor";
import { readIdentity } from "./read-identity";
import { signCustomerToken } from "./token";

// The identity is bounded because its claims are copied into the token, which must fit in a header.
export const visitorSchema = z.object({ agentId: idSchema, identity: z.string().max(4000).optional() });

export const testVisitorSchema = z.object({
  user: z
    .object({ id: z.string().min(1).max(200) })
    .catchall(z.union([z.string().max(200), z.number(), z.boolean()]))
    .optional(),
});

export const tokenSchema = z.object({ token: z.string() });

export async function createVisitor(agent: ServingAgent, address: string, identity?: string) {
  const user = identity === undefined ? undefined : await readIdentity(agent.id, identity);
  await limitRate([
    user ? { key: `visitors:${agent.id}:${user.id}`, most: 120 } : forAddress("visitors", address, 300),
  ]);
  const customerId = user ? `user:${user.id}` : newId("visitor");
  return { token: await signCustomerToken({ agentId: agent.id, customerId, test: false, user }) };
}

/** An admin may play any signed-in customer, but never sees that customer's real conversations this way. */
export async function createTestVisitor(admin: Admin, agentId: string, { user }: z.infer<typeof testVisitorSchema>) {
  await loadAgent(admin, agentId);
  return { token: await signCustomerToken({ agentId, customerId: newId("tester"), test: true, user }) };
}

/** Who held a test conversation. A real customer's is not found. */
export async function findTester(agentId: string, conversationId: string) {
  const [row] = await db()
    .select({ customerId: conversations.customerId, user: conversations.user })
    .from(conversations)
    .where(and(eq(conversations.id, conversationId), eq(conversations.agentId, agentId), eq(conversations.test, true)));
  if (!row) throw notFound(texts.conversations.theTestConversation);
  return row;
}
