import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { agents } from "@/db/schema/agents";
import { texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { Actor } from "@/lib/workspaces/actor";

export type AgentRow = typeof agents.$inferSelect;

/** Every query on an agent goes through this filter, which is what keeps workspaces apart. */
export const ownAgent = ({ workspaceId }: Actor, id: string) =>
  and(eq(agents.id, id), eq(agents.workspaceId, workspaceId));

export function foundAgent<Row>([row]: Row[]): Row {
  if (!row) throw notFound(texts.agents.theAgent);
  return row;
}

export async function loadAgent(actor: Actor, id: string): Promise<AgentRow> {
  return foundAgent(await db().select().from(agents).where(ownAgent(actor, id)));
}

/** Other edits wait for the transaction to end; conversations, which only refer to the row, do not. */
export async function lockAgent(tx: Database, actor: Actor, id: string): Promise<AgentRow> {
  return foundAgent(await tx.select().from(agents).where(ownAgent(actor, id)).for("no key update"));
}
