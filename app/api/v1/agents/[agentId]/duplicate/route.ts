import { z } from "zod";
import { agentViewSchema } from "@/lib/agents/agent-view";
import { nameSchema } from "@/lib/definition/schema/common";
import { route } from "@/lib/platform/http/route";
import { duplicateAgent } from "@/lib/publishing/transfer/import-agent";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const POST = route(
  {
    summary: "Copy the draft with its documents and cases into a new agent",
    access: asAdmin,
    params: agentParams,
    body: z.object({ name: nameSchema.optional() }),
    response: agentViewSchema,
    status: 201,
  },
  ({ caller, params, body }) => duplicateAgent(caller, params.agentId, body.name),
);
