import { mcpSourceSchema, readMcpSource } from "@/lib/onboarding/tool-import/read-sources";
import { route } from "@/lib/platform/http/route";
import { offerSchema } from "@/lib/tools/sources/offer";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const POST = route(
  {
    summary: "Ask an MCP server for its tools and offer them",
    access: asAdmin,
    params: agentParams,
    body: mcpSourceSchema,
    response: offerSchema,
  },
  ({ caller, params, body, language }) => readMcpSource(caller, params.agentId, body, language),
);
