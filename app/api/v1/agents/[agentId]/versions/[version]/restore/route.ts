import { agentViewSchema } from "@/lib/agents/agent-view";
import { restoreVersion } from "@/lib/agents/restore-version";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { revisionOf, versionParams } from "../../../../inputs";

export const POST = route(
  { summary: "Replace the draft with a version", access: asAdmin, params: versionParams, response: agentViewSchema },
  ({ caller, params, request }) => restoreVersion(caller, params.agentId, params.version, revisionOf(request)),
);
