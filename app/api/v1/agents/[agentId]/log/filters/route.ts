import { route } from "@/lib/platform/http/route";
import { listChoices } from "@/lib/traces/list-choices";
import { logChoicesSchema } from "@/lib/traces/views";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const GET = route(
  { summary: "What the log can be filtered by", access: asAdmin, params: agentParams, response: logChoicesSchema },
  ({ caller, params }) => listChoices(caller, params.agentId),
);
