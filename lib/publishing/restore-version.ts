import type { AgentView } from "@/lib/agents/agent-view";
import { editDraft } from "@/lib/agents/edit-draft";
import { readVersion } from "@/lib/agents/read-versions";
import type { Admin } from "@/lib/workspaces/actor";

/** Replaces the draft. Customers see no change until it is published. */
export async function restoreVersion(
  admin: Admin,
  agentId: string,
  number: number,
  revision?: number,
): Promise<AgentView> {
  const { definition } = await readVersion(admin, agentId, number);
  return editDraft(admin, agentId, () => definition, { revision, replaces: true });
}
