import { agentViewSchema } from "@/lib/agents/agent-view";
import { route } from "@/lib/platform/http/route";
import { restoreVersion } from "@/lib/publishing/restore-version";
import { asAdmin } from "@/lib/workspaces/access";
import { revisionOf, versionParams } from "../../../../inputs";

export const POST = route(
  { summary: "Replace the draft with a version", access: asAdmin, params: versionParams, response: agentViewSchema },
  ({ caller, params, request }) => restoreVersion(caller, params.agentId, params.version, revisionOf(request)),
);
