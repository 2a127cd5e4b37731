import { z } from "zod";
import { agentViewSchema } from "@/lib/agents/agent-view";
import { publishAgent } from "@/lib/agents/publish-agent";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams, revisionOf } from "../../inputs";

export const POST = route(
  {
    summary: "Publish the draft as the next version",
    access: asAdmin,
    params: agentParams,
    response: agentViewSchema.extend({ version: z.int() }),
    status: 201,
  },
  ({ caller, params, request }) => publishAgent(caller, params.agentId, revisionOf(request)),
);
