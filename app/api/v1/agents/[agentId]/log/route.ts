import { listLog, logQuerySchema } from "@/lib/log/list-log";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  { summary: "One trace a reply, newest first", access: asAdmin, params: agentParams, query: logQuerySchema },
  ({ caller, params, query }) => listLog(caller, params.agentId, query),
);
