import { logEntrySchema } from "@/lib/log/answers";
import { listLog, logQuerySchema } from "@/lib/log/list-log";
import { route } from "@/lib/server/http/route";
import { pageSchema } from "@/lib/server/page";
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
