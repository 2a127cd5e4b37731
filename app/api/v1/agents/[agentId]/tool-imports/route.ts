import { agentViewSchema } from "@/lib/agents/agent-view";
import { importTools, toolImportSchema } from "@/lib/agents/tool-import/import-tools";
import { MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { route } from "@/lib/server/http/route";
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
