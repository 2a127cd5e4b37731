import { z } from "zod";
import { agentSummarySchema, agentViewSchema } from "@/lib/agents/agent-view";
import { createAgent } from "@/lib/agents/create-agent";
import { listAgents } from "@/lib/agents/list-agents";
import { definitionSchema, MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { createFromTemplate } from "@/lib/onboarding/templates/create-from-template";
import { templateIdSchema } from "@/lib/onboarding/templates/list-templates";
import { route } from "@/lib/platform/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/platform/page";
import { asAdmin, asMember } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "List agents", access: asMember, query: pageQuerySchema, response: pageSchema(agentSummarySchema) },
  ({ caller, query }) => listAgents(caller, query),
);

export const POST = route(
  {
    summary: "Create an agent",
    access: asAdmin,
    query: z.object({ template: templateIdSchema.optional().describe("Adds this template's test cases.") }),
    body: definitionSchema,
    maxBytes: MAX_DEFINITION_BYTES,
    response: agentViewSchema,
    status: 201,
  },
  ({ caller, body, query: { template } }) =>
    template ? createFromTemplate(caller, body, template) : createAgent(caller, body),
);
