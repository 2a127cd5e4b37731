import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { type SourceRow, sources, visits } from "@/db/schema/sources";
import { type AgentRow, loadAgent } from "@/lib/agents/load-agent";
import { sourceIdsIn } from "@/lib/definition/source-pages";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";

export type SourceParams = { agentId: string; sourceId: string };
export type SourceKey = Pick<SourceRow, "agentId" | "id">;

export const theSource = ({ agentId, id }: SourceKey) => and(eq(sources.agentId, agentId), eq(sources.id, id));
export const visitsOf = ({ agentId, id }: SourceKey) => and(eq(visits.agentId, agentId), eq(visits.sourceId, id));

/** Oldest first. One that was deleted is back for as long as a restored draft has its pages. */
export async function sourcesOf({ id, draft }: Pick<AgentRow, "id" | "draft">, database: Database = db()) {
  const rows = await database.select().from(sources).where(eq(sources.agentId, id)).orderBy(sources.createdAt);
  const inDraft = sourceIdsIn(draft.documents);
  return rows.filter((source) => !source.deletedAt || inDraft.includes(source.id));
}

export async function loadSource(admin: Admin, { agentId, sourceId }: SourceParams) {
  const agent = await loadAgent(admin, agentId);
  const source = (await sourcesOf(agent)).find(({ id }) => id === sourceId);
  if (!source) throw notFound(texts.sources.theSource);
  return { agent, source };
}
