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
    body: z.object({
      only: z.literal("documents").optional().describe("Keeps the rest of the live version as it is."),
    }),
    response: agentViewSchema.extend({ version: z.int() }),
    status: 201,
  },
  ({ caller, params, body, request }) => publishAgent(caller, params.agentId, revisionOf(request), body.only),
);
