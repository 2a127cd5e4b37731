import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { newId } from "@/lib/definition/new-id";
import type { DefinitionInput } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { encrypt, randomToken } from "@/lib/platform/crypto";
import { AppError } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";
import { admitDraft, loadPlan } from "./admit-draft";
import { type AgentView, agentView } from "./agent-view";
import { foundAgent, ownAgent } from "./load-agent";
import { forgetVersions } from "./load-version";

/** `id` is for agents that the server itself creates, such as the demo's. */
export async function createAgent(admin: Admin, definition: DefinitionInput, id = newId("agt")): Promise<AgentView> {
  const { workspaceId } = admin;
  const draft = admitDraft(definition, await loadPlan(workspaceId));
  const [row] = await db()
    .insert(agents)
    .values({ id, workspaceId, name: draft.name, draft, identitySecret: encrypt(randomToken()) })
    .onConflictDoNothing()
    .returning();
  if (!row) throw new AppError("conflict", texts.agents.alreadyExists({ id }));
  return agentView(row);
}

/** Everything that belongs to the agent goes with it, through the foreign keys. */
export async function deleteAgent(admin: Admin, agentId: string): Promise<void> {
  foundAgent(await db().delete(agents).where(ownAgent(admin, agentId)).returning({ id: agents.id }));
  forgetVersions(agentId);
}
