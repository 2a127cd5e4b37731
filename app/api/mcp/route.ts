import { z } from "zod";
import { serveMcp } from "@/lib/assistants/mcp/serve-mcp";
import { MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";

// With no GET, clients get the 405 that tells them there is no stream to listen to.
export const POST = route(
  {
    summary: "The MCP server, over streamable HTTP",
    access: asAdmin,
    body: z.unknown(),
    maxBytes: MAX_DEFINITION_BYTES,
    response: z.unknown(),
  },
  ({ caller, body, language, request }) => serveMcp({ admin: caller, language }, request, body),
);
