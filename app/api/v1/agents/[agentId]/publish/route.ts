import { z } from "zod";
import { agentViewSchema, problemsViewSchema } from "@/lib/agents/agent-view";
import { warningsOf } from "@/lib/agents/list-problems";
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
    response: agentViewSchema.extend({ version: z.int(), warnings: problemsViewSchema.shape.warnings }),
    status: 201,
  },
  async ({ caller, params, body, request, language }) => {
    const published = await publishAgent(caller, params.agentId, revisionOf(request), body);
    return { ...published, warnings: await warningsOf(caller, published, language) };
  },
);
