import { getResults } from "@/lib/analytics/results/get-results";
import { resultsQuerySchema, resultsSchema } from "@/lib/analytics/results/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "How real conversations ended and what they cost, beside the period before",
    access: asAdmin,
    params: agentParams,
    query: resultsQuerySchema,
    response: resultsSchema,
  },
  ({ caller, params, query }) => getResults(caller, params.agentId, query),
);
