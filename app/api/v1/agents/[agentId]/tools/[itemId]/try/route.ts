import { trialResultSchema, trialSchema, tryTool } from "@/lib/agents/try-tool";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { itemParams } from "../../../../inputs";

export const POST = route(
  {
    summary: "Call a tool of the draft, for real and without its cards",
    access: asAdmin,
    params: itemParams,
    body: trialSchema,
    response: trialResultSchema,
  },
  ({ caller, params, body, language }) => tryTool(caller, params.agentId, params.itemId, body, language),
);
