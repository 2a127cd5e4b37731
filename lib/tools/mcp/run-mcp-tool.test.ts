import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { hold } from "@/e2e/support/definitions";
import { MCP_KEY, startMcpServer } from "@/e2e/support/mcp-server";
import { startToolServer } from "@/e2e/support/tool-server";
import type { McpTool } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import { settings } from "@/lib/platform/settings";
import { createToolRunner } from "@/lib/tools/create-tool-runner";

const [mcp, elsewhere] = await Promise.all([startMcpServer(), startToolServer()]);
const runTool = createToolRunner({ loadSecrets: async () => [{ name: "KEY", value: MCP_KEY, origins: [mcp.origin] }] });
const args = { order: 7, customer: "ana" };

function run(changes: Partial<McpTool> = {}, given: Values = args) {
  const headers = { Authorization: "Bearer {{secrets.KEY}}" };
  const tool: McpTool = {
    id: "t",
    kind: "mcp",
    name: "orders.cancel",
    description: "",
    parameters: { type: "object" },
    url: mcp.url,
    headers,
    ...changes,
  };
  return runTool({
    tool,
    args: given,
    scope: { language: "en", timeZone: "UTC", now: new Date(), values: {} },
    idempotencyKey: "k1",
  });
}
const failed = (status: string, text = "") => ({ status, message: expect.stringContaining(text) });
const saying = (text: string) => ({ content: [{ type: "text" as const, text }] });

afterAll(() => Promise.all([mcp.close(), elsewhere.close()]));
beforeEach(() => {
  vi.restoreAllMocks();
  mcp.reset();
  settings().allowHosts = ["127.0.0.1"];
});

it("calls the tool once, hides an echoed secret, and ends its session", async () => {
  mcp.reply = () => saying(JSON.stringify({ key: MCP_KEY }));
  expect(await run()).toEqual({ status: "success", body: { key: "[secret]" } });
  expect(mcp.calls).toEqual([{ name: "orders.cancel", args, idempotencyKey: "k1" }]);
  await expect.poll(() => mcp.sessions.size, { timeout: 30_000 }).toBe(0);
});

it.each([
  [{ total: 5 }, "Ships on Monday.", { total: 5, text: "Ships on Monday." }],
  [{ text: "a" }, "b", { text: "a", text_2: "b" }],
  [{}, "No orders.", { text: "No orders." }],
  [{ total: 5 }, '{ "total": 5 }', { total: 5 }],
  [{ result: "Done" }, "Done", { result: "Done" }],
])("gives the structured %j and the text %j once each", async (structuredContent, text, body) => {
  mcp.reply = () => ({ ...saying(text), structuredContent });
  expect(await run()).toEqual({ status: "success", body });
});

it("names an image, and reports the tool's own failure", async () => {
  mcp.reply = () => ({
    content: [...saying("Too late").content, { type: "image", data: "AAAA", mimeType: "image/png" }],
    isError: true,
  });
  expect(await run()).toMatchObject({ status: "error", body: "Too late\n[image]" });
  expect(await run({ name: "gone" })).toMatchObject({ status: "error" });
});

it.each([
  ["initialize", false, "error"],
  ["notifications/initialized", false, "error"],
  ["tools/call", true, "error"],
  ["tools/call", false, "unknown"],
])("gives up on a server that stalls at %s (read only: %s) as %s", async (at, readOnly, status) => {
  const [stall, timeout] = [hold(), new AbortController()];
  vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(timeout.signal);
  mcp.intercept = (method) => method === at && stall.wait(true);
  const result = run({ readOnly });
  await stall.reached;
  timeout.abort();
  expect(await result).toMatchObject(failed(status, "timed out after 15 s"));
});

it.each([
  [400, "error"],
  [303, "unknown"],
  [408, "unknown"],
  [500, "unknown"],
  [502, "unknown"],
  [504, "unknown"],
  [307, "error"],
])("takes status %i for a write as %s, and does not send it again", async (code, status) => {
  let sent = 0;
  mcp.intercept = (method, response) =>
    method === "tools/call" && ++sent && response.writeHead(code, { location: "/again" }).end();
  expect(await run()).toMatchObject(failed(status));
  expect(sent).toBe(1);
});

it.each([
  [-32602, "error"],
  [-32603, "unknown"],
  [-32001, "unknown"],
  [-32000, "unknown"],
])("takes the protocol's error %i for a write as %s", async (code, status) => {
  const answer = JSON.stringify({ jsonrpc: "2.0", id: 1, error: { code, message: "Upstream says no" } });
  mcp.intercept = (method, response) =>
    method === "tools/call" && response.writeHead(200, { "content-type": "application/json" }).end(answer);
  expect(await run()).toMatchObject(failed(status, "Upstream says no"));
});

it("does not know the outcome of a write whose stream breaks or overflows", async () => {
  mcp.reply = () => saying("x".repeat(5 * 2 ** 20));
  expect(await run()).toMatchObject(failed("unknown", "larger than 4 MB"));
  mcp.intercept = (method, response) =>
    method === "tools/call" &&
    response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n", () => response.destroy());
  expect(await run()).toMatchObject(failed("unknown", "disconnected"));
});

it.each([
  ["Request failed with status code 502", "unknown"],
  ["MCP error -32001: Request timed out", "unknown"],
  ["Se agotó el tiempo de espera", "unknown"],
  ["Order 502 has already shipped", "error"],
])("takes a write's own failure «%s» as %s", async (text, status) => {
  mcp.reply = () => ({ ...saying(text), isError: true });
  expect(await run()).toMatchObject({ status });
});

it("does not take the refusal of a later request for that of the write", async () => {
  const ping = `data: ${JSON.stringify({ jsonrpc: "2.0", id: 9, method: "ping" })}\n\n`;
  mcp.intercept = (method, response, incoming) =>
    method === "tools/call"
      ? response.writeHead(200, { "content-type": "text/event-stream" }).write(ping) || true
      : !method && incoming.method === "POST" && response.writeHead(400).end();
  expect(await run()).toMatchObject(failed("unknown", "400"));
});

it.each(["application/json", "text/event-stream"])("keeps a long id's digits both ways, in %s", async (type) => {
  const answer = '{"jsonrpc":"2.0","id":1,"result":{"content":[],"structuredContent":{"ids":[9007199254740995]}}}';
  mcp.intercept = (method, response) =>
    method === "tools/call" &&
    response.writeHead(200, { "content-type": type }).end(type.endsWith("json") ? answer : `data: ${answer}\n\n`);
  const parameters = {
    type: "object" as const,
    properties: { order: { type: "integer" }, customer: { type: "string" } },
  };
  const result = await run({ parameters }, { order: "9007199254740993", customer: "9007199254740997" });
  expect(mcp.lastCallText).toContain('{"order":9007199254740993,"customer":"9007199254740997"}');
  expect(result).toEqual({ status: "success", body: { ids: ["9007199254740995"] } });
});

it("hangs up on a server that keeps it answering pings", async () => {
  const ping = `data: ${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" })}\n\n`;
  mcp.intercept = (method, response) =>
    method === "tools/call" && response.writeHead(200, { "content-type": "text/event-stream" }).end(ping.repeat(200));
  expect(await run()).toMatchObject(failed("unknown", "100 requests"));
});

it("follows the handshake to another path, but never to another site", async () => {
  mcp.intercept = (_method, response, { url }) =>
    url === "/mcp" && response.writeHead(307, { location: "/mcp/" }).end();
  expect(await run()).toMatchObject({ status: "success" });
  mcp.intercept = (_method, response) => response.writeHead(307, { location: elsewhere.url }).end();
  expect(await run()).toMatchObject(failed("error", "redirected"));
  expect(await run({ url: elsewhere.url })).toMatchObject(failed("error", "may not be sent"));
  expect(elsewhere.requests).toEqual([]);
});

it("is refused a private address that the operator has not allowed", async () => {
  settings().allowHosts = [];
  expect(await run()).toMatchObject(failed("error", "CAUCE_ALLOW_HOSTS"));
  expect(mcp.calls).toEqual([]);
});
