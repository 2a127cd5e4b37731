import { admitDraft, loadPlan } from "@/lib/agents/admit-draft";
import type { AgentView } from "@/lib/agents/agent-view";
import type { Caller, Desk } from "@/lib/assistants/operations/operation";
import { changedTypes } from "@/lib/definition/edits/changed-types";
import type { Rename } from "@/lib/definition/edits/rename/rename";
import { invalid } from "@/lib/platform/errors";

/** `renames` are those made so far, which the test cases follow once the proposal is applied. */
export type Copy = Desk & { renames: Rename[] };

/** An in-memory copy of the draft for the copilot. Its edits are checked like real ones, but never stored. */
export async function openCopy(caller: Caller, agent: AgentView): Promise<Copy> {
  const plan = await loadPlan(caller.admin.workspaceId);
  const desk: Copy = {
    ...caller,
    agent,
    renames: [],
    async edit(change, renames = []) {
      const before = desk.agent.draft;
      // The plan is checked against the stored draft, as it will be when the proposal is applied.
      const draft = admitDraft(change(before), plan, agent.draft);
      const retyped = changedTypes(before, draft);
      if (retyped.length > 0) throw invalid(retyped);
      desk.agent = { ...agent, draft };
      desk.renames.push(...renames);
      return { before, after: desk.agent };
    },
  };
  return desk;
}
