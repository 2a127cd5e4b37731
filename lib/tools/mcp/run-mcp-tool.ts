import { isDeepStrictEqual } from "node:util";
import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { argumentsToSend } from "@/lib/definition/arguments";
import { parseExact } from "@/lib/definition/exact-json";
import { isFields } from "@/lib/definition/fields";
import { unusedName } from "@/lib/definition/identifier";
import { DEFAULT_TOOL_TIMEOUT_MS, type McpTool, writes } from "@/lib/definition/schema/tool";
import type { ToolRequest, ToolResult } from "@/lib/engine/ports";
import { texts } from "@/lib/language/texts";
import { asFailure } from "@/lib/platform/create-scrubber";
import { describeFailure, provesNotDone } from "@/lib/platform/outbound/failures";
import { addressRequest, scrubberFor } from "@/lib/tools/address-request";
import { readToolText } from "@/lib/tools/read-tool-body";
import type { Secret } from "@/lib/tools/secret";
import { Refused, withServer } from "./with-server";

const contentSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  uri: z.string().optional(),
  resource: z.object({ text: z.string().optional() }).optional(),
});
const resultSchema = z.object({
  content: z.array(contentSchema).nullish(),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().nullish(),
});

/** The server refused the request before it ran the tool. Any other error may have come halfway through. */
const NOT_RUN = [
  ErrorCode.ParseError,
  ErrorCode.InvalidRequest,
  ErrorCode.MethodNotFound,
  ErrorCode.InvalidParams,
  ErrorCode.UrlElicitationRequired,
];

/** Error texts that mean an MCP tool lost contact with the API behind it, so its write may have happened. */
const LOST_UPSTREAM =
  /timed? ?out|tiempo de espera|ECONNRESET|socket hang up|connection (reset|closed)|bad gateway|internal server error|service unavailable|(status|code|HTTP|error|estado)\W{1,3}(50[0234]|52[024])\b/i;

const MAX_MESSAGE = 2000;
/** Bounds the search for repeated content, which compares every block with every item and could block the process. */
const MAX_REPEATS = 100;

/** Servers repeat structured content as text for older clients: whole, or what they wrapped in `result`, item by item. */
function repeats(text: string, structured: unknown): boolean {
  const wrapped = isFields(structured) ? structured.result : undefined;
  if (text === wrapped) return true;
  try {
    const value = parseExact(text);
    return [structured, wrapped, ...[wrapped].flat()].some((part) => isDeepStrictEqual(part, value));
  } catch {
    return false;
  }
}

/** Images and sounds are named, not passed on. Text that says more than the structured content becomes a field of it. */
function textOf({ content, structuredContent: structured }: z.infer<typeof resultSchema>): string {
  const blocks = (content ?? []).map(({ type, text, resource, uri }) => text ?? resource?.text ?? uri ?? `[${type}]`);
  if (structured === undefined || structured === null) return blocks.join("\n");
  const text = blocks.filter((block, index) => index >= MAX_REPEATS || !repeats(block, structured)).join("\n");
  if (!text.trim()) return JSON.stringify(structured);
  const fields = isFields(structured) ? structured : { result: structured };
  return JSON.stringify({ [unusedName("text", Object.keys(fields))]: text, ...fields });
}

export async function runMcpTool(request: ToolRequest<McpTool>, secrets: Secret[]): Promise<ToolResult> {
  const { tool, args, scope, idempotencyKey } = request;
  const address = addressRequest(request, secrets);
  const scrub = scrubberFor(address, secrets);
  const headers = writes(tool) ? { "idempotency-key": idempotencyKey } : undefined;
  let isSent = false;

  try {
    const answer = await withServer(address, tool.timeoutMs ?? DEFAULT_TOOL_TIMEOUT_MS, (ask) =>
      ask(
        { method: "tools/call", params: { name: tool.name, arguments: argumentsToSend(tool.parameters, args) } },
        { headers, exact: true, onSent: () => (isSent = true) },
      ),
    );
    const result = resultSchema.parse(answer);
    const text = textOf(result);
    const body = readToolText(text, result.isError ? asFailure(scrub) : scrub);
    if (!result.isError) return { status: "success", body };
    const message = texts.tools.mcp.reportedFailure[scope.language];
    if (!writes(tool) || !LOST_UPSTREAM.test(text)) return { status: "error", message, body };
    return { status: "unknown", message: `${message} ${asFailure(scrub)(text)}`.slice(0, MAX_MESSAGE) };
  } catch (error) {
    const message = asFailure(scrub)(describeFailure(error)[scope.language]).slice(0, MAX_MESSAGE);
    const httpStatus = error instanceof Refused ? error.status : undefined;
    const wasDeclined =
      error instanceof McpError ? NOT_RUN.includes(error.code) : httpStatus !== undefined && provesNotDone(httpStatus);
    return writes(tool) && isSent && !wasDeclined
      ? { status: "unknown", message }
      : { status: "error", message, httpStatus };
  }
}
