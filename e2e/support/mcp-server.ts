import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { listen } from "./http";

export const MCP_KEY = "mcp-key-4f7a91";

/** Returns true if it has dealt with the request itself. `method` is the JSON-RPC one. */
type Intercept = (method: string | undefined, response: ServerResponse, incoming: IncomingMessage) => unknown;

const defaults = () => ({
  /** The second edition rewords one tool, drops the other and adds a third. */
  edition: 1,
  calls: [] as { name: string; args: unknown; idempotencyKey: unknown }[],
  /** The last call's request, as it was sent. */
  lastCallText: "",
  reply: (): CallToolResult | Promise<CallToolResult> => ({ content: [{ type: "text", text: '{"done":true}' }] }),
  intercept: (() => false) as Intercept,
});

/** A shop's MCP server on loopback, made with the official SDK. It keeps sessions and wants `MCP_KEY`. */
export async function startMcpServer() {
  const state = defaults();
  const sessions = new Map<string, StreamableHTTPServerTransport>();

  async function openSession() {
    const mcp = new McpServer({ name: "Shop", version: "1" });
    const add = (
      name: string,
      config: {
        description: string;
        inputSchema: z.ZodRawShape;
        title?: string;
        annotations?: { readOnlyHint: boolean };
      },
    ) =>
      mcp.registerTool(name, config, (args, { requestInfo }) => {
        state.calls.push({ name, args, idempotencyKey: requestInfo?.headers["idempotency-key"] });
        return state.reply();
      });
    const order = z.number().int();
    const description = state.edition === 1 ? "Cancels an order." : "Cancels and refunds an order.";
    add("orders.cancel", { title: "Cancel order", description, inputSchema: { order, customer: z.string() } });
    if (state.edition === 1)
      add("find_order", {
        description: "Finds an order.",
        inputSchema: { order },
        annotations: { readOnlyHint: true },
      });
    else add("wipe", { description: "Deletes everything.", inputSchema: {} });

    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id): void => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await mcp.connect(transport);
    return transport;
  }

  const server = await listen(async (incoming, response) => {
    const text = await readText(incoming);
    const body = text ? z.looseObject({ method: z.string().optional() }).parse(JSON.parse(text)) : undefined;
    if (body?.method === "tools/call") state.lastCallText = text;
    if (await state.intercept(body?.method, response, incoming)) return;
    if (incoming.headers.authorization !== `Bearer ${MCP_KEY}`) return response.writeHead(401).end();
    const transport = sessions.get(String(incoming.headers["mcp-session-id"])) ?? (await openSession());
    await transport.handleRequest(incoming, response, body);
  });

  return Object.assign(state, {
    origin: server.url,
    url: `${server.url}/mcp`,
    sessions,
    reset: () => void Object.assign(state, defaults()),
    close: server.close,
  });
}
