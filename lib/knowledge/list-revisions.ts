import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Admin } from "@/lib/workspaces/actor";
import type { RevisionSummary } from "./views";

/** What the draft's and every version's `revisionId` stand for. */
export async function listRevisions(admin: Admin, agentId: string): Promise<RevisionSummary[]> {
  await loadAgent(admin, agentId);
  const { id, title, url, characters, createdAt } = revisions;
  const rows = await db()
    .select({ id, title, url, characters, createdAt })
    .from(revisions)
    .where(eq(revisions.agentId, agentId));
  return rows.map((row) => ({ ...row, url: row.url ?? undefined, createdAt: row.createdAt.toISOString() }));
}
