import { listChoices } from "@/lib/log/list-choices";
import { logChoicesSchema } from "@/lib/log/views";
import { route } from "@/lib/server/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const GET = route(
  { summary: "What the log can be filtered by", access: asAdmin, params: agentParams, response: logChoicesSchema },
  ({ caller, params }) => listChoices(caller, params.agentId),
);
