import type { Facts } from "@/lib/checks/facts";
import { passagesSchema } from "@/lib/checks/facts";
import type { Work } from "@/lib/checks/prices/pace";
import type { PriceList } from "@/lib/checks/prices/price-list";
import { isBuiltIn } from "@/lib/definition/schema/tool";
import { type ModelCall, type ModelStep, stepsIn } from "@/lib/protocol/history";
import { type IsEcho, trackEchoes } from "./echoes";
import { pricesInData, pricesInText } from "./read-once";

/** What is `standing` holds for every customer. A `team` reply may give any price to anything. */
export type Source = { list: PriceList; origin: "standing" | "result" | "team"; isEcho?: IsEcho };

const bodyOf = ({ result }: ModelCall) => (result && "body" in result ? result.body : undefined);

/** Each tool result, teammate's reply and trusted variable, newest first, and the numbers that the customer gave. */
export function* conversationSources(facts: Facts): Work<{ sources: Source[]; said: Set<number> }> {
  const echoes = trackEchoes();
  const found: Source[] = [];
  const calls = [...stepsIn(facts.history), ...facts.steps].flatMap((step) => step.calls);
  const latest = new Map(calls.flatMap((call) => (call.result?.status === "success" ? [[call.tool, call]] : [])));
  const kept = new Map(Object.entries(facts.results));

  function* readSteps(steps: ModelStep[]): Work {
    for (const call of steps.flatMap(({ calls }) => calls)) {
      let body = bodyOf(call);
      for (const { text } of (call.tool === "search_knowledge" && passagesSchema.safeParse(body).data) || [])
        found.push({ list: yield* pricesInText(text), origin: "standing" });
      // Built-in tools are no source: they return the customer's answers or the engine's own words.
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

  for (const message of facts.history) {
    if (message.role === "assistant") yield* readSteps(message.steps);
    else if (message.role === "user") echoes.hear(message.text, Boolean(message.files?.some(({ imageId }) => imageId)));
    else found.push({ list: yield* pricesInText(message.text), origin: "team" });
    yield;
  }
  yield* readSteps(facts.steps);

  const copies: Source[] = [];
  for (const copy of [
    ...Object.entries(facts.trusted?.() ?? {}).map(([name, value]) => ({ [name]: value })),
    ...kept.values(),
  ]) {
    const list = yield* pricesInData(copy);
    copies.push({ list, origin: "result", isEcho: echoes.inCopy(list) });
  }
  return { sources: [...found.reverse(), ...copies], said: echoes.said };
}
