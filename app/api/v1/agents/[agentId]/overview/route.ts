import { getOverview } from "@/lib/analytics/overview/get-overview";
import { overviewQuerySchema, overviewSchema } from "@/lib/analytics/overview/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "Figures of real conversations, day by day",
    access: asAdmin,
    params: agentParams,
    query: overviewQuerySchema,
    response: overviewSchema,
  },
  ({ caller, params, query }) => getOverview(caller, params.agentId, Number(query.days)),
);
