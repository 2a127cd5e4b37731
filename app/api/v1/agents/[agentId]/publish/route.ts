import { z } from "zod";
import { agentViewSchema } from "@/lib/agents/agent-view";
import { publishAgent, publishingSchema } from "@/lib/agents/publish-agent";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams, revisionOf } from "../../inputs";

export const POST = route(
  {
    summary: "Publish the draft as the next version",
    access: asAdmin,
    params: agentParams,
    body: publishingSchema,
    response: agentViewSchema.extend({ version: z.int() }),
    status: 201,
  },
  ({ caller, params, body, request }) => publishAgent(caller, params.agentId, revisionOf(request), body),
);
