import { agentFileSchema } from "@/lib/agents/transfer/agent-file";
import { exportAgent } from "@/lib/agents/transfer/export-agent";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "Export the draft with its documents and cases, without secrets",
    access: asAdmin,
    params: agentParams,
    response: agentFileSchema,
  },
  ({ caller, params }) => exportAgent(caller, params.agentId),
);
