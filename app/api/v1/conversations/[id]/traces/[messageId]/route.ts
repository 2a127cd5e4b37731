import { getTrace } from "@/lib/inbox/get-trace";
import { route } from "@/lib/platform/http/route";
import { traceSchema } from "@/lib/traces/answers";
import { asMember } from "@/lib/workspaces/access";
import { replyParams } from "../../../inputs";

export const GET = route(
  { summary: "How the agent arrived at a reply", access: asMember, params: replyParams, response: traceSchema },
  ({ caller, params }) => getTrace(caller, params.id, params.messageId),
);
