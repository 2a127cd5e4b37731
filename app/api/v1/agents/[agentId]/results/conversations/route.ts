import { listBehind } from "@/lib/analytics/results/list-behind";
import { listQuerySchema } from "@/lib/analytics/results/views";
import { listedConversationSchema } from "@/lib/inbox/answers";
import { route } from "@/lib/platform/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const GET = route(
  {
    summary: "List the conversations behind a figure of the results, most recently active first",
    access: asAdmin,
    params: agentParams,
    query: listQuerySchema.extend(pageQuerySchema.shape),
    response: pageSchema(listedConversationSchema),
  },
  ({ caller, params, query }) => listBehind(caller, params.agentId, query),
);
