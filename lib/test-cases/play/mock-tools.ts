import type { Mock } from "@/lib/definition/test-case";
import type { ToolRequest, ToolResult } from "@/lib/engine/ports";
import type { Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { answered } from "@/lib/platform/outbound/failures";
import { runRecordTool } from "@/lib/tools/run-record-tool";
import { hasArguments } from "./matching";

/** In the agent's language, as a real tool's result is. */
function resultOf({ status, httpStatus, body }: Mock, language: Language): ToolResult {
  if (status === "success") return { status, body: structuredClone(body) ?? null };
  if (status === "unknown") return { status, message: texts.testCases.mocks.cutOff[language] };
  const message = (httpStatus ? answered(httpStatus) : texts.testCases.mocks.silent)[language];
  return { status, message, httpStatus, body };
}

/** `agent` is the one that makes the call, unless that is the entry agent. */
export type RunMock = (request: ToolRequest, agent?: string) => Promise<ToolResult>;

/** Mocks that match the same call answer in order, and the last goes on answering. A record tool needs none. */
export function mockTools(mocks: Mock[], entryId?: string): { runTool: RunMock; unmatched: ToolRequest[] } {
  const used = new Set<Mock>();
  const unmatched: ToolRequest[] = [];
  async function runTool(request: ToolRequest, caller = entryId): Promise<ToolResult> {
    const matching = mocks.filter(
      ({ agent = entryId, tool, args }) =>
        agent === caller && tool === request.tool.id && hasArguments(request.args, args),
    );
    const mock = matching.find((one) => !used.has(one)) ?? matching.at(-1);
    if (!mock && request.tool.kind === "record") return runRecordTool({ ...request, tool: request.tool });
    if (mock) used.add(mock);
    else unmatched.push(request);
    const { language } = request.scope;
    return mock ? resultOf(mock, language) : { status: "error", message: texts.testCases.mocks.unmocked[language] };
  }
  return { runTool, unmatched };
}
