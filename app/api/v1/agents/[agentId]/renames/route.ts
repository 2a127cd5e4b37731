import { agentViewSchema } from "@/lib/agents/agent-view";
import { renameInDraft } from "@/lib/agents/edit-draft";
import { renameSchema } from "@/lib/definition/edits/rename/rename";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams, revisionOf } from "../../inputs";

export const POST = route(
  {
    summary:
      "Rename a variable, a parameter or a tool, along with all that refers to it in the draft and its test cases",
    access: asAdmin,
    params: agentParams,
    body: renameSchema,
    response: agentViewSchema,
  },
  ({ caller, params, body, request }) => renameInDraft(caller, params.agentId, body, revisionOf(request)),
);
