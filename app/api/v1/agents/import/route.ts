import { agentViewSchema } from "@/lib/agents/agent-view";
import { agentFileSchema } from "@/lib/agents/transfer/agent-file";
import { importAgent } from "@/lib/agents/transfer/import-agent";
import { readAgentFile } from "@/lib/agents/transfer/read-agent-file";
import { route } from "@/lib/server/http/route";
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
