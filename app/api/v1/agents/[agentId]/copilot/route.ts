import { askCopilot } from "@/lib/assistants/copilot/ask-copilot";
import { copilotRequestSchema } from "@/lib/assistants/copilot/views";
import { MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const POST = route(
  {
    summary: "Ask the copilot, which streams its answer and any proposal, and changes nothing",
    access: asAdmin,
    params: agentParams,
    body: copilotRequestSchema,
    maxBytes: 2 * MAX_DEFINITION_BYTES,
    sends: ["text/event-stream"],
  },
  ({ caller, params, body, language }) => askCopilot({ admin: caller, language }, params.agentId, body),
);
