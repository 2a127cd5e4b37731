import { getProposal } from "@/lib/onboarding/start/propose-agent";
import { proposalRequestSchema, proposalViewSchema } from "@/lib/onboarding/start/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const POST = route(
  {
    summary: "Propose a definition from the agent's site and documents, and change nothing",
    access: asAdmin,
    params: agentParams,
    body: proposalRequestSchema,
    response: proposalViewSchema,
  },
  ({ caller, params, body }) => getProposal(caller, params.agentId, body),
);
