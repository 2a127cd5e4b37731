import { versionSummarySchema } from "@/lib/agents/agent-view";
import { listVersions } from "@/lib/agents/read-versions";
import { route } from "@/lib/platform/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "List published versions",
    access: asAdmin,
    params: agentParams,
    query: pageQuerySchema,
    response: pageSchema(versionSummarySchema),
  },
  ({ caller, params, query }) => listVersions(caller, params.agentId, query),
);
