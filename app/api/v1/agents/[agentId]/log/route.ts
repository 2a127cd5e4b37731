import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { logEntrySchema } from "@/lib/traces/answers";
import { listLog, logQuerySchema } from "@/lib/traces/list-log";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "One trace a reply, newest first",
    access: asAdmin,
    params: agentParams,
    query: logQuerySchema,
    response: pageSchema(logEntrySchema),
  },
  ({ caller, params, query }) => listLog(caller, params.agentId, query),
);
