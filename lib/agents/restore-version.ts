import type { Admin } from "@/lib/workspaces/actor";
import type { AgentView } from "./agent-view";
import { editDraft } from "./edit-draft";
import { readVersion } from "./read-versions";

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
