import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations, messages } from "@/db/schema/conversations";
import { loadCases } from "@/lib/test-cases/cases";
import type { Admin } from "@/lib/workspaces/actor";
import { userIdOf } from "./find-customer";

/**
 * The test cases of these agents that were made from a customer's conversations. A copied or imported one does not
 * record whose it was, but it plays them by their id, or starts at the very millisecond of a reply to them.
 */
export async function findCases({ workspaceId }: Admin, customerId: string, agents: { id: string }[]) {
  const replies = await db()
    .select({ at: messages.createdAt })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(
      and(
        eq(conversations.workspaceId, workspaceId),
        eq(conversations.customerId, customerId),
        eq(messages.role, "assistant"),
      ),
    );
  const times = new Set(replies.map(({ at }) => at.toISOString()));
  const userId = userIdOf(customerId);

  const found: { agentId: string; caseId: string }[] = [];
  for (const { id: agentId } of agents) {
    for (const { id, customerId: source, content } of await loadCases(db(), agentId)) {
      const looksTheirs = (userId !== null && content.user?.id === userId) || times.has(content.now ?? "");
      if (source ? source === customerId : looksTheirs) found.push({ agentId, caseId: id });
    }
  }
  return found;
}
