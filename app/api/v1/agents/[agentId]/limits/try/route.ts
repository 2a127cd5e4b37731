import { judgementSchema, sampleReplySchema, tryLimits } from "@/lib/conversations/try-limits";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const POST = route(
  {
    summary: "Judge a sample reply against the draft's limits",
    access: asAdmin,
    params: agentParams,
    body: sampleReplySchema,
    response: judgementSchema,
  },
  ({ caller, params, body }) => tryLimits(caller, params.agentId, body),
);
