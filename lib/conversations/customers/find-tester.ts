import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { notFound } from "@/lib/platform/errors";

/** Who held a test conversation. A real customer's is not found. */
export async function findTester(agentId: string, conversationId: string) {
  const [row] = await db()
    .select({ customerId: conversations.customerId, user: conversations.user })
    .from(conversations)
    .where(and(eq(conversations.id, conversationId), eq(conversations.agentId, agentId), eq(conversations.test, true)));
  if (!row) throw notFound({ en: "That test conversation", es: "esa conversación de prueba" });
  return row;
}
