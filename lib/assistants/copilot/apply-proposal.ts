import type { AgentView } from "@/lib/agents/agent-view";
import { editDraft } from "@/lib/agents/edit-draft";
import { conflictsOf, type Proposal, withProposal } from "@/lib/definition/edits/proposal";
import { AppError } from "@/lib/platform/errors";
import type { Admin } from "@/lib/workspaces/actor";

const outdated = {
  en: "Nothing was changed, because a part that this touches has been edited since.",
  es: "No se cambió nada, porque una de estas partes se editó después.",
};

/** All of it or none, on top of whatever else has been edited meanwhile. */
export function applyProposal(admin: Admin, agentId: string, proposal: Proposal): Promise<AgentView> {
  return editDraft(admin, agentId, (draft) => {
    const issues = conflictsOf(draft, proposal).map((path) => ({ path, message: outdated }));
    if (issues.length > 0) throw new AppError("conflict", outdated, { issues });
    return withProposal(draft, proposal);
  });
}
