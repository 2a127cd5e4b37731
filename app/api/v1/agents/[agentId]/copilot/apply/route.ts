import { agentViewSchema } from "@/lib/agents/agent-view";
import { applyProposal } from "@/lib/assistants/copilot/apply-proposal";
import { proposalSchema } from "@/lib/definition/edits/proposal";
import { MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const POST = route(
  {
    summary: "Apply a proposal of the copilot to the draft",
    access: asAdmin,
    params: agentParams,
    body: proposalSchema,
    // A proposal holds both the old and the new value of each part, so it can be twice a definition's size.
    maxBytes: 2 * MAX_DEFINITION_BYTES,
    response: agentViewSchema,
  },
  ({ caller, params, body }) => applyProposal(caller, params.agentId, body),
);
