import { definitionSchema } from "@/lib/definition/schema/definition";
import type { Model } from "@/lib/engine/ports";
import { Rehearsal } from "@/lib/test-cases/play/rehearsal";
import type { EvalLanguage } from "../languages-in";
import type { RoutingSet } from "./requests";
import { eachOf, mean, score } from "./trial";

const knowledge = { search: async () => [], read: async () => undefined, prices: async () => [] };
const noTool = () => Promise.reject(new Error("This agent has no tool."));

/** One turn of the real engine for each request. */
export async function evaluateRouting(model: Model, language: EvalLanguage, set: RoutingSet, atOnce: number) {
  const procedures = set.procedures.map((procedure) => ({
    ...procedure,
    type: "structured",
    steps: [{ type: "say", text: procedure.name }],
  }));
  const definition = definitionSchema.parse({ name: "Assistant", language, procedures });
  const usage = { inputTokens: 0, outputTokens: 0 };

  const turns = await eachOf(set.requests, atOnce, async ({ text, expected }) => {
    const stage = { definition, model, knowledge, usage, signal: new AbortController().signal };
    const { events } = await new Rehearsal(stage, { pageVariables: {} }, noTool).say(text, new Date());
    const entered = events.find((event) => event.type === "procedure");
    const hasFailed = events.some(({ type }) => type === "error");
    const calls = events.reduce((sum, event) => sum + (event.type === "model" ? (event.calls ?? 1) : 0), 0);
    // A failed turn also enters nothing, but not by the model's choice.
    const isRight = expected === entered?.id && (Boolean(expected) || !hasFailed);
    return { text, expected, entered: entered?.name ?? "none", isRight, hasFailed, calls };
  });
  const figures = {
    "Entered the right procedure": score(
      turns.filter(({ expected }) => expected),
      ({ isRight }) => isRight,
    ),
    "Entered none when none fitted": score(
      turns.filter(({ expected }) => !expected),
      ({ isRight }) => isRight,
    ),
    "Turns that failed": turns.filter(({ hasFailed }) => hasFailed).length,
    "Calls a turn": mean(turns.map(({ calls }) => calls)),
  };
  return { figures, mistakes: turns.flatMap(({ text, entered, isRight }) => (isRight ? [] : `${text} → ${entered}`)) };
}
