import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import { GUIDE } from "@/lib/assistants/operations/guide";
import { notAmong } from "@/lib/assistants/operations/not-among";
import type { Caller, Operation } from "@/lib/assistants/operations/operation";
import { perform } from "@/lib/assistants/operations/perform";
import { portableSchema } from "@/lib/assistants/operations/schema/portable-schema";
import packageJson from "@/package.json";
import { mcpTools } from "./mcp-tools";

const instructions = `${GUIDE}\n\nTry a change with chat_with_draft or run_tests. Never call publish_agent unless the user asked to publish.`;

function describe({ name, description, input, effect }: Operation<Caller>): Tool {
  return {
    name,
    description,
    inputSchema: { ...portableSchema(input), type: "object" },
    annotations: { readOnlyHint: effect === "reads", openWorldHint: effect === "acts" },
  };
}

/** Answers one request and keeps nothing, so any instance can answer the next. */
export async function serveMcp(caller: Caller, request: Request, parsedBody: unknown): Promise<Response> {
  const info = { name: "cauce", title: "Cauce", version: packageJson.version };
  // `registerTool` would publish recursive schemas that many clients refuse, and word the errors itself.
  const { server } = new McpServer(info, { capabilities: { tools: {} }, instructions });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: mcpTools.map(describe) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const tool = mcpTools.find(({ name }) => name === params.name);
    if (!tool) {
      const names = mcpTools.map(({ name }) => name);
      throw new McpError(ErrorCode.InvalidParams, notAmong("name", params.name, names).message[caller.language]);
    }
    const { isError, body } = await perform(tool, caller, params.arguments ?? {});
    return { isError, content: [{ type: "text", text: JSON.stringify(body) }] };
  });

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}
