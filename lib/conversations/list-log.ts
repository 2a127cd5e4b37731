import { and, desc, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { traces } from "@/db/schema/conversations";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Trace } from "@/lib/engine/trace";
import type { Page } from "@/lib/protocol/conversation";
import { olderThan, pageQuerySchema, timeCursor, toPage } from "@/lib/server/page";
import type { Admin } from "@/lib/workspaces/actor";

export const logQuerySchema = pageQuerySchema.extend({ conversationId: z.string().max(128).optional() });

/** Real replies only, unless a test conversation is asked for by its id. */
export async function listLog(
  admin: Admin,
  agentId: string,
  query: z.infer<typeof logQuerySchema>,
): Promise<Page<Trace>> {
  await loadAgent(admin, agentId);
  const which = query.conversationId ? eq(traces.conversationId, query.conversationId) : isNotNull(traces.version);
  const rows = await db()
    .select()
    .from(traces)
    .where(and(eq(traces.agentId, agentId), which, olderThan(query, traces.createdAt, traces.messageId)))
    .orderBy(desc(traces.createdAt), desc(traces.messageId))
    .limit(query.limit + 1);
  return toPage(
    rows,
    query,
    (row) => timeCursor(row.createdAt, row.messageId),
    ({ agentId, createdAt, ...trace }) => ({ ...trace, createdAt: createdAt.toISOString() }),
  );
}
