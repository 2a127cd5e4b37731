import { builtInToolIds } from "@/lib/definition/schema/tool";
import type { ModelStep } from "../../../history";
import { trustedScope } from "../../../scope";
import type { Turn } from "../../../turn";
import { figuresIn } from "../figures";
import { type DataFigures, figuresInData } from "./data";
import { trackEchoes } from "./echoes";

export type PricedTurn = Pick<Turn, "definition" | "history" | "steps" | "state" | "user" | "now" | "consulted">;

/** The others return the customer's answers or the engine's own words. */
const isSource = (tool: string) => tool === "search_knowledge" || !builtInToolIds.some((id) => id === tool);

/** The figures of each tool result, teammate's reply and trusted variable, oldest first. */
export function conversationFigures(turn: PricedTurn): DataFigures[] {
  const echoes = trackEchoes();
  const found: DataFigures[] = [];

  function readSteps(steps: ModelStep[]): void {
    for (const call of steps.flatMap(({ calls }) => calls)) {
      const body = call.result && "body" in call.result ? call.result.body : undefined;
      if (call.tool === "search_knowledge") found.push(figuresInData(body));
      else if (isSource(call.tool)) found.push(figuresInData(body, echoes.inResultOf(call)));
    }
  }

  for (const message of turn.history) {
    if (message.role === "assistant") readSteps(message.steps);
    else if (message.role === "user") echoes.hear(message.text);
    else found.push({ ...figuresIn(message.text), totals: [], counts: [] });
  }
  readSteps(turn.steps);

  const { now: _now, ...variables } = trustedScope(turn).values;
  return [figuresInData(variables, echoes.inCopies), ...found];
}
