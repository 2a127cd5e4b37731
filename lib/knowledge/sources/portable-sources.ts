import { db } from "@/db/client";
import { type SourceRow, sources } from "@/db/schema/sources";
import type { AgentRow } from "@/lib/agents/load-agent";
import { SYNC_DAYS } from "./bounds";
import { refuseExcess } from "./edit-sources";
import { sourcesOf } from "./load-source";
import { inDays } from "./queue-sync";
import type { PortableSource } from "./views";

export const portableSource = ({ id, url, maxPages, weekly, autoPublish }: SourceRow): PortableSource => ({
  id,
  url,
  maxPages,
  weekly,
  autoPublish,
});

/** An agent's file has no `sources` unless the agent does. */
export async function exportSources(agent: AgentRow): Promise<{ sources?: PortableSource[] }> {
  const all = await sourcesOf(agent);
  return all.length > 0 ? { sources: all.map(portableSource) } : {};
}

/** For a new agent whose pages came with it, so nothing is crawled until its first weekly sync. */
export async function importSources(agentId: string, given: PortableSource[] = []): Promise<void> {
  refuseExcess(given);
  const rows = given.map((source) => ({ ...source, agentId, status: "ready" as const, nextSyncAt: inDays(SYNC_DAYS) }));
  if (rows.length > 0) await db().insert(sources).values(rows);
}
