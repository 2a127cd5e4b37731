import { route } from "@/lib/platform/http/route";
import { agentFileSchema } from "@/lib/publishing/transfer/agent-file";
import { exportAgent } from "@/lib/publishing/transfer/export-agent";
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
