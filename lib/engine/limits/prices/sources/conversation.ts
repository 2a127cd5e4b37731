import { isBuiltIn } from "@/lib/definition/schema/tool";
import { passagesSchema } from "../../../built-ins/search-knowledge";
import type { ModelCall, ModelStep } from "../../../history";
import { variablesOf } from "../../../procedures/task";
import { trustedScope } from "../../../scope";
import type { Turn } from "../../../turn";
import type { Work } from "../pace";
import type { PriceList } from "../price-list";
import { type IsEcho, trackEchoes } from "./echoes";
import { pricesInData, pricesInText } from "./read-once";

export type PricedTurn = Pick<Turn, "definition" | "history" | "steps" | "state" | "user" | "now" | "consulted">;

/** What is `standing` holds for every customer. A `team` reply may give any price to anything. */
export type Source = { list: PriceList; origin: "standing" | "result" | "team"; isEcho?: IsEcho };

const bodyOf = ({ result }: ModelCall) => (result && "body" in result ? result.body : undefined);

function trustedVariables(turn: PricedTurn) {
  // Working out the local time for a scope takes longer than most checks.
  if (!turn.user && Object.keys(variablesOf(turn.state)).length === 0) return {};
  const { now: _now, results: _results, ...variables } = trustedScope(turn).values;
  return variables;
}

/** Each tool result, teammate's reply and trusted variable, newest first, and the numbers that the customer gave. */
export function* conversationSources(turn: PricedTurn): Work<{ sources: Source[]; said: Set<number> }> {
  const echoes = trackEchoes();
  const found: Source[] = [];
  const stepsOf = (message: PricedTurn["history"][number]) => (message.role === "assistant" ? message.steps : []);
  const calls = [...turn.history.flatMap(stepsOf), ...turn.steps].flatMap((step) => step.calls);
  const latest = new Map(calls.flatMap((call) => (call.result?.status === "success" ? [[call.tool, call]] : [])));
  const kept = new Map(Object.entries(turn.state.results));

  function* readSteps(steps: ModelStep[]): Work {
    for (const call of steps.flatMap(({ calls }) => calls)) {
      let body = bodyOf(call);
      for (const { text } of (call.tool === "search_knowledge" && passagesSchema.safeParse(body).data) || [])
        found.push({ list: yield* pricesInText(text), origin: "standing" });
      // These return the customer's answers or the engine's own words.
      if (isBuiltIn(call.tool)) continue;
      if (latest.get(call.tool) === call) {
        // History has only an excerpt of a long result, or a note in place of an old one.
        if (typeof body !== "object") body = kept.get(call.tool) ?? body;
        kept.delete(call.tool);
      }
      const list = yield* pricesInData(body);
      found.push({ list, origin: "result", isEcho: echoes.inResultOf(call, list) });
    }
  }

  for (const message of turn.history) {
    if (message.role === "assistant") yield* readSteps(message.steps);
    else if (message.role === "user") echoes.hear(message.text);
    else found.push({ list: yield* pricesInText(message.text), origin: "team" });
    yield;
  }
  yield* readSteps(turn.steps);

  const copies: Source[] = [];
  for (const copy of [
    ...Object.entries(trustedVariables(turn)).map(([name, value]) => ({ [name]: value })),
    ...kept.values(),
  ]) {
    const list = yield* pricesInData(copy);
    copies.push({ list, origin: "result", isEcho: echoes.inCopy(list) });
  }
  return { sources: [...found.reverse(), ...copies], said: echoes.said };
}
