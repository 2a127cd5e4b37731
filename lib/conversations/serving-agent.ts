import { eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { prepared, slot } from "@/db/prepared";
import { agents } from "@/db/schema/agents";
import { loadVersion } from "@/lib/agents/load-version";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { singleton } from "@/lib/platform/singleton";

/** An agent as it answers right now. `version` is null for the draft. */
export type ServingAgent = { id: string; workspaceId: string; version: number | null; definition: Definition };

/** Agents that this server keeps from customers although they are published. It is filled at start. */
export const closedAgents = () => singleton("closed-agents", () => new Set<string>());

const selectAgent = prepared((database, withDraft: boolean) =>
  database
    .select({
      workspaceId: agents.workspaceId,
      version: agents.publishedVersion,
      draft: withDraft ? agents.draft : sql<null>`null`,
    })
    .from(agents)
    .where(eq(agents.id, slot("id", agents.id))),
);

/** Customers get the newest published version. Only a test conversation gets the draft. */
export async function findServingAgent(
  id: string,
  test: boolean,
  { evenIfClosed = false, database = db() }: { evenIfClosed?: boolean; database?: Database } = {},
): Promise<ServingAgent | undefined> {
  const [row] = await selectAgent(database, { id }, test);
  if (row?.draft) return { id, workspaceId: row.workspaceId, version: null, definition: row.draft };
  if (row?.version && (evenIfClosed || !closedAgents().has(id)))
    return {
      id,
      workspaceId: row.workspaceId,
      version: row.version,
      definition: await loadVersion(id, row.version, database),
    };
  return undefined;
}

export async function loadServingAgent(...which: Parameters<typeof findServingAgent>): Promise<ServingAgent> {
  const agent = await findServingAgent(...which);
  if (!agent) throw new AppError("not_found", texts.conversations.notPublished);
  return agent;
}
