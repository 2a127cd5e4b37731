import { listGaps } from "@/lib/gaps/list-gaps";
import { gapSchema, gapsQuerySchema } from "@/lib/gaps/views";
import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "List the questions that the agent could not answer, grouped, the most pressing first",
    access: asAdmin,
    params: agentParams,
    query: gapsQuerySchema,
    response: pageSchema(gapSchema),
  },
  ({ caller, params, query }) => listGaps(caller, params.agentId, query),
);
