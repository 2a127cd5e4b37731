import { agentViewSchema } from "@/lib/agents/agent-view";
import { route } from "@/lib/platform/http/route";
import { agentFileSchema } from "@/lib/publishing/transfer/agent-file";
import { importAgent } from "@/lib/publishing/transfer/import-agent";
import { readAgentFile } from "@/lib/publishing/transfer/read-agent-file";
import { asAdmin } from "@/lib/workspaces/access";

export const POST = route(
  {
    summary: "Create an agent from an exported one",
    access: asAdmin,
    bodies: { "application/json": agentFileSchema },
    response: agentViewSchema,
    status: 201,
  },
  async ({ caller, request }) => importAgent(caller, await readAgentFile(request)),
);
