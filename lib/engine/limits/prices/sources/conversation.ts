import { isBuiltIn } from "@/lib/definition/schema/tool";
import type { ModelCall, ModelStep } from "../../../history";
import { variablesOf } from "../../../procedures/task";
import { trustedScope } from "../../../scope";
import type { Turn } from "../../../turn";
import { figuresIn } from "../figures";
import { type DataFigures, figuresInData, type IsEcho } from "./data";
import { trackEchoes } from "./echoes";

export type PricedTurn = Pick<Turn, "definition" | "history" | "steps" | "state" | "user" | "now" | "consulted">;

const bodyOf = ({ result }: ModelCall) => (result && "body" in result ? result.body : undefined);

function trustedVariables(turn: PricedTurn) {
  // Working out the local time for a scope takes longer than most checks.
  if (!turn.user && Object.keys(variablesOf(turn.state)).length === 0) return {};
  const { now: _now, results: _results, ...variables } = trustedScope(turn).values;
  return variables;
}

/** The figures of each tool result, teammate's reply and trusted variable, oldest first. */
export function conversationFigures(turn: PricedTurn): DataFigures[] {
  const echoes = trackEchoes();
  const found: DataFigures[] = [];
  const latest = new Map<string, { isWhole: boolean; isEcho: IsEcho }>();

  function readSteps(steps: ModelStep[]): void {
    for (const call of steps.flatMap(({ calls }) => calls)) {
      const body = bodyOf(call);
      if (call.tool === "search_knowledge") found.push(figuresInData(body));
      // These return the customer's answers or the engine's own words.
      if (isBuiltIn(call.tool)) continue;
      const isEcho = echoes.inResultOf(call);
      found.push(figuresInData(body, isEcho));
      // A long result reaches history only as an excerpt, which is text.
      if (call.result?.status === "success") latest.set(call.tool, { isWhole: typeof body === "object", isEcho });
    }
  }

  for (const message of turn.history) {
    if (message.role === "assistant") readSteps(message.steps);
    else if (message.role === "user") echoes.hear(message.text);
    else found.push({ ...figuresIn(message.text), totals: [], counts: [] });
  }
  readSteps(turn.steps);

  const kept = Object.entries(turn.state.results).flatMap(([tool, body]) => {
    const { isWhole = false, isEcho = echoes.inCopies } = latest.get(tool) ?? {};
    return isWhole ? [] : [figuresInData(body, isEcho)];
  });
  return [...kept, figuresInData(trustedVariables(turn), echoes.inCopies), ...found];
}
