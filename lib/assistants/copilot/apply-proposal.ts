import type { AgentView } from "@/lib/agents/agent-view";
import { editDraft } from "@/lib/agents/edit-draft";
import { conflictsOf, type Proposal, withProposal } from "@/lib/definition/edits/proposal";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";

/** All of it or none, on top of whatever else has been edited meanwhile. */
export function applyProposal(admin: Admin, agentId: string, proposal: Proposal): Promise<AgentView> {
  function change(draft: Definition) {
    const issues = conflictsOf(draft, proposal).map((path) => ({ path, message: texts.assistants.outdated }));
    if (issues.length > 0) throw new AppError("conflict", texts.assistants.outdated, { issues });
    return withProposal(draft, proposal);
  }
  return editDraft(admin, agentId, change, { renames: proposal.renames });
}
