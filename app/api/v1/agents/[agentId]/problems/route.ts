import { problemsViewSchema } from "@/lib/agents/agent-view";
import { listProblems } from "@/lib/agents/list-problems";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "List what keeps the draft from being published",
    access: asAdmin,
    params: agentParams,
    response: problemsViewSchema,
  },
  ({ caller, params, language }) => listProblems(caller, params.agentId, language),
);
