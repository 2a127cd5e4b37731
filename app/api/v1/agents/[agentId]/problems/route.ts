import { problemsViewSchema } from "@/lib/agents/agent-view";
import { route } from "@/lib/platform/http/route";
import { listProblems } from "@/lib/publishing/list-problems";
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
