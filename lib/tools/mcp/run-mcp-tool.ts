import { ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { DEFAULT_TOOL_TIMEOUT_MS, type McpTool, writes } from "@/lib/definition/schema/tool";
import type { ToolRequest, ToolResult } from "@/lib/engine/ports";
import { addressRequest } from "../address-request";
import { createScrubber } from "../create-scrubber";
import { describeFailure, GATEWAY_TIMEOUTS } from "../failures";
import { readToolBody } from "../read-tool-body";
import type { Secret } from "../secret";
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

/** How a gateway says that it stopped waiting for the server behind it, which may have done the work. */
const CUT_OFF = [ErrorCode.RequestTimeout, ErrorCode.ConnectionClosed];

const reportedFailure = { en: "The tool reported a failure.", es: "La herramienta informó de un fallo." };

/** Images and sounds are named, not passed on. */
function textOf({ content, structuredContent }: z.infer<typeof resultSchema>): string {
  if (structuredContent) return JSON.stringify(structuredContent);
  return (content ?? [])
    .map(({ type, text, resource, uri }) => text ?? resource?.text ?? uri ?? `[${type}]`)
    .join("\n");
}

export async function runMcpTool(request: ToolRequest<McpTool>, secrets: Secret[]): Promise<ToolResult> {
  const { tool, args, scope, idempotencyKey } = request;
  const address = addressRequest(request, secrets);
  const scrub = createScrubber([...secrets.map(({ value }) => value), ...address.sentSecrets]);
  const headers = writes(tool) ? { "idempotency-key": idempotencyKey } : undefined;
  let isSent = false;

  try {
    const answer = await withServer(address, tool.timeoutMs ?? DEFAULT_TOOL_TIMEOUT_MS, (ask) =>
      ask(
        { method: "tools/call", params: { name: tool.name, arguments: args } },
        { headers, onSent: () => (isSent = true) },
      ),
    );
    const result = resultSchema.parse(answer);
    const body = await readToolBody(new Response(textOf(result)), scrub);
    return result.isError
      ? { status: "error", message: reportedFailure[scope.language], body }
      : { status: "success", body };
  } catch (error) {
    const message = scrub(describeFailure(error)[scope.language]).slice(0, 2000);
    const httpStatus = error instanceof Refused ? error.status : undefined;
    const wasDeclined =
      error instanceof McpError
        ? !CUT_OFF.includes(error.code)
        : httpStatus !== undefined && !GATEWAY_TIMEOUTS.includes(httpStatus);
    return writes(tool) && isSent && !wasDeclined
      ? { status: "unknown", message }
      : { status: "error", message, httpStatus };
  }
}
