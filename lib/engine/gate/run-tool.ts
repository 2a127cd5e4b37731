import { declaredArguments } from "@/lib/definition/model-arguments";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import type { Scope, Values } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import { unknownWrite } from "@/lib/engine/handoffs";
import type { Attempt } from "@/lib/engine/state";
import type { Handoff, Running, Turn } from "@/lib/engine/turn";
import type { CallResult, ModelCall } from "@/lib/protocol/history";
import { outdateLookups } from "./requirements";
import { results } from "./results";
import { wordRecord } from "./word-record";

const EXCERPT_LENGTH = 20_000;
const KEPT_RESULTS_LENGTH = 2_000_000;

export function excerpt(result: CallResult): CallResult {
  if (!("body" in result)) return result;
  const text = typeof result.body === "string" ? result.body : (JSON.stringify(result.body) ?? "");
  if (text.length <= EXCERPT_LENGTH) return result;
  const mark = `[Excerpt: the first ${EXCERPT_LENGTH} characters of a longer response.]`;
  return { ...result, body: `${mark}\n${text.slice(0, EXCERPT_LENGTH)}` };
}

/** The state is rewritten on every turn, so the oldest results go once they add up to too much. */
function keepResult(kept: Values, toolId: string, body: unknown): Values {
  let length = 0;
  const older = Object.entries(kept).filter(([id]) => id !== toolId);
  const fits = ([, value]: [string, unknown]) => {
    length += JSON.stringify(value ?? null).length;
    return length <= KEPT_RESULTS_LENGTH;
  };
  return Object.fromEntries([[toolId, body], ...older.filter(fits)]);
}

/** The only place where a tool runs. `args` have been through the gate. */
export async function* runTool(
  turn: Turn,
  call: ModelCall,
  tool: Tool,
  { args, wording }: Pick<Attempt, "args" | "wording">,
  variables: Scope,
): Running<Handoff | undefined> {
  const part = { type: "tool_call", id: call.id, tool: tool.id, label: toolLabel(tool, variables) } as const;
  const fields = wordRecord(turn, tool, { args, wording }, variables);
  // Store the "cut off" result before running, so that the record is already right if the process crashes.
  call.result = writes(tool) ? results.cutOffWrite : results.cutOffRead;
  call.args = args;
  const { outdated } = turn.state;
  if (writes(tool)) outdateLookups(turn, args);
  yield { type: "tool-start", part: { ...part, status: "running" } };

  const startedAt = performance.now();
  const scope = { ...variables, args: declaredArguments(turn.definition, tool, args) };
  const outcome = await turn.ports.runTool({ tool, args, scope, idempotencyKey: call.id, fields });
  const ms = Math.round(performance.now() - startedAt);

  const result = excerpt(outcome);
  call.result = result;
  // A failure forgets the earlier result, which would otherwise pass for this call's.
  const body = outcome.status === "success" ? outcome.body : undefined;
  turn.state.results = keepResult(turn.state.results, tool.id, body);
  // A write that was refused changed nothing.
  if (outcome.status === "error") turn.state.outdated = outdated;
  turn.state.outdated &&= turn.state.outdated.filter((id) => id !== tool.id);
  const record = fields?.map(({ label, text }) => ({ label, text }));
  yield {
    type: "trace",
    event: { type: "tool", tool: tool.id, label: tool.label && part.label, input: args, record, result, ms },
  };
  const shown = tool.kind === "record" && outcome.status === "success" && ({ shownAs: "requested" } as const);
  yield { type: "tool-end", part: { ...part, status: outcome.status, ...shown }, result };
  return outcome.status === "unknown" ? unknownWrite(turn, part.label) : undefined;
}
