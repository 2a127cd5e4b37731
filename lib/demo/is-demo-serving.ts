import { and, eq, isNotNull } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";

/** False once an admin has deleted the agent. */
export async function isDemoServing(agentId: string): Promise<boolean> {
  return (await db().$count(agents, and(eq(agents.id, agentId), isNotNull(agents.publishedVersion)))) > 0;
}
