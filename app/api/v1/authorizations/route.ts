import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { authorizationSchema, startAuthorization } from "@/lib/workspaces/connections/authorize";

export const POST = route(
  {
    summary: "Start signing in to an MCP server with OAuth",
    access: asAdmin,
    body: authorizationSchema,
    response: z.object({ url: z.url().describe("For the caller, or the key's owner, to open in their browser.") }),
    status: 201,
  },
  ({ caller, body, request }) => startAuthorization(caller, body, request.headers.get("origin")),
);
