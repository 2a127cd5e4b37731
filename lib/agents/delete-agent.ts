import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import type { Admin } from "@/lib/workspaces/actor";
import { foundAgent, ownAgent } from "./load-agent";
import { forgetVersions } from "./load-version";

/** Everything that belongs to the agent goes with it, through the foreign keys. */
export async function deleteAgent(admin: Admin, agentId: string): Promise<void> {
  foundAgent(await db().delete(agents).where(ownAgent(admin, agentId)).returning({ id: agents.id }));
  forgetVersions(agentId);
}
