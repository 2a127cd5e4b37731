import { and, desc, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { olderThan, type PageQuery, timeCursor, toPage } from "@/lib/platform/page";
import type { Page } from "@/lib/protocol/conversation";
import type { Actor } from "@/lib/workspaces/actor";
import type { AgentSummary } from "./agent-view";

/** Newest first. Teammates may list agents too, to filter the inbox: an entry holds no configuration. */
export async function listAgents(actor: Actor, query: PageQuery): Promise<Page<AgentSummary>> {
  const { id, name, revision, publishedVersion, hasUnpublishedChanges, createdAt, updatedAt } = agents;
  const rows = await db()
    .select({ id, name, revision, publishedVersion, hasUnpublishedChanges, createdAt, updatedAt })
    .from(agents)
    .where(and(eq(agents.workspaceId, actor.workspaceId), olderThan(query, createdAt, id)))
    .orderBy(desc(createdAt), desc(id))
    .limit(query.limit + 1);
  return toPage(
    rows,
    query,
    (row) => timeCursor(row.createdAt, row.id),
    ({ createdAt: _createdAt, ...row }) => ({ ...row, updatedAt: row.updatedAt.toISOString() }),
  );
}
