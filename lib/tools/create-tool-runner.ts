import type { RemoteTool } from "@/lib/definition/schema/tool";
import type { RunTool, ToolRequest, ToolResult } from "@/lib/engine/ports";
import { texts } from "@/lib/language/texts";
import { createScrubber } from "@/lib/platform/create-scrubber";
import { log } from "@/lib/platform/log";
import { describeFailure } from "@/lib/platform/outbound/failures";
import { singleton } from "@/lib/platform/singleton";
import { notRun } from "./fill-placeholders";
import { runMcpTool } from "./mcp/run-mcp-tool";
import { runHttpTool } from "./run-http-tool";
import { type KeepRecord, runRecordTool } from "./run-record-tool";
import type { Secret } from "./secret";
import { withFreshSecrets } from "./with-fresh-secrets";

/** From a URL's beginning as agents have it to where that service is now. It is filled at start. */
export const movedAddresses = () => singleton("moved-addresses", () => new Map<string, string>());

function atPresentAddress(url: string): string {
  const [former, present] = [...movedAddresses()].find(([prefix]) => url.startsWith(prefix)) ?? ["", ""];
  return present + url.slice(former.length);
}

function runKind(request: ToolRequest<RemoteTool>, secrets: Secret[]): Promise<ToolResult> {
  switch (request.tool.kind) {
    case "http":
      return runHttpTool({ ...request, tool: { ...request.tool, url: atPresentAddress(request.tool.url) } }, secrets);
    case "mcp":
      return runMcpTool({ ...request, tool: request.tool }, secrets);
  }
}

type Means = { loadSecrets: () => Promise<Secret[]>; keepRecord?: KeepRecord };

/** The one executor, for every kind of tool. Its messages are in the scope's language. */
export function createToolRunner({ loadSecrets, keepRecord }: Means): RunTool {
  return async ({ tool, ...call }) => {
    if (tool.kind === "record") return runRecordTool({ ...call, tool }, keepRecord);
    const request = { ...call, tool };
    const { language } = request.scope;
    const secrets = await loadSecrets().catch((err) => log().error({ err }, "Could not load the secrets"));
    if (!secrets) return { status: "error", message: notRun(texts.tools.secretsUnreadable).localized[language] };
    try {
      return await withFreshSecrets(request.tool, secrets, (fresh) => runKind(request, fresh));
    } catch (error) {
      // The HTTP and MCP runners throw only before sending anything, so this is an error and never an unknown outcome.
      const scrub = createScrubber(secrets.map(({ value }) => value));
      return { status: "error", message: scrub(describeFailure(error)[language]) };
    }
  };
}
