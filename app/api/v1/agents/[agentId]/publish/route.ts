import { z } from "zod";
import { agentViewSchema, problemsViewSchema } from "@/lib/agents/agent-view";
import { route } from "@/lib/platform/http/route";
import { warningsOf } from "@/lib/publishing/list-problems";
import { publishAgent, publishingSchema } from "@/lib/publishing/publish-agent";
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
