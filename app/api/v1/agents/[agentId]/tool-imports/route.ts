import { agentViewSchema } from "@/lib/agents/agent-view";
import { MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { importTools, toolImportSchema } from "@/lib/onboarding/tool-import/import-tools";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const POST = route(
  {
    summary: "Add offered tools to the draft, with their server, credentials and cards",
    access: asAdmin,
    params: agentParams,
    body: toolImportSchema,
    maxBytes: MAX_DEFINITION_BYTES,
    response: agentViewSchema,
    status: 201,
  },
  ({ caller, params, body }) => importTools(caller, params.agentId, body),
);
