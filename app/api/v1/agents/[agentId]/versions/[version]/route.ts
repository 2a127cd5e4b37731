import { versionViewSchema } from "@/lib/agents/agent-view";
import { readVersion } from "@/lib/agents/read-versions";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { versionParams } from "../../../inputs";

export const GET = route(
  { summary: "Read a published version", access: asAdmin, params: versionParams, response: versionViewSchema },
  ({ caller, params }) => readVersion(caller, params.agentId, params.version),
);
