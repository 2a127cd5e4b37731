import type { RunTool, ToolRequest, ToolResult } from "@/lib/engine/ports";
import type { Mock } from "../case-schema";
import { hasArguments } from "./matching";

export const UNMOCKED: ToolResult = { status: "error", message: "The test has no response for this call." };

function resultOf({ status, httpStatus, body }: Mock): ToolResult {
  if (status === "success") return { status, body: structuredClone(body) ?? null };
  if (status === "unknown") return { status, message: "The request was cut off." };
  const message = httpStatus ? `The tool answered ${httpStatus}.` : "The tool did not answer.";
  return { status, message, httpStatus, body };
}

/** Mocks that match the same call answer in order, and the last goes on answering. */
export function mockTools(mocks: Mock[]): { runTool: RunTool; unmatched: ToolRequest[] } {
  const used = new Set<Mock>();
  const unmatched: ToolRequest[] = [];
  async function runTool(request: ToolRequest) {
    const matching = mocks.filter(({ tool, args }) => tool === request.tool.id && hasArguments(request.args, args));
    const mock = matching.find((one) => !used.has(one)) ?? matching.at(-1);
    if (mock) used.add(mock);
    else unmatched.push(request);
    return mock ? resultOf(mock) : UNMOCKED;
  }
  return { runTool, unmatched };
}
