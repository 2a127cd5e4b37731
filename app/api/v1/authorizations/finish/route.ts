import { route } from "@/lib/platform/http/route";
import { asUser } from "@/lib/workspaces/access";
import { callbackSchema, finishAuthorization } from "@/lib/workspaces/connections/authorize";
import { secretSummarySchema } from "@/lib/workspaces/views";

export const POST = route(
  {
    summary: "Finish signing in to an MCP server, and store the connection as a secret",
    access: asUser,
    body: callbackSchema,
    response: secretSummarySchema,
  },
  ({ caller, body }) => finishAuthorization(caller.user, body),
);
