import type { ModelStep } from "@/lib/protocol/history";
import { beginCall, providerFailed } from "./consult-model";
import { createMeter } from "./limits/meter";
import type { Cue } from "./ports";
import { promptFor } from "./prompt/prompt-for";
import { toolSpecs } from "./prompt/tool-specs";
import type { Running, Turn } from "./turn";

/** One model step, added to the reply. Its text is sent as fast as the limits allow; the rest is held for `release`. */
export async function* askModel(turn: Turn, cue: Cue | undefined): Running<{ step: ModelStep; spoke: boolean }> {
  const { context, traced } = beginCall(turn, "respond", cue?.type === "tell");
  const prompt = await promptFor(turn, context.scope, cue);
  const meter = createMeter(turn);
  const tools = cue?.type === "tell" ? [] : toolSpecs(turn, context.scope);
  let unsent = "";
  function takeBack(length: number): boolean {
    if (length > unsent.length) return false;
    unsent = unsent.slice(0, unsent.length - length);
    return true;
  }
  const stream = turn.ports.model.respond({ ...context, ...prompt, tools, cue, takeBack });
  const read = () => stream.next().catch(providerFailed);

  // The step holds only the text that was sent, so that history matches what the customer saw even after a failure.
  const step = turn.reply.addStep();
  async function* send(isComplete: boolean): Running<void> {
    const delta = await meter(unsent, isComplete);
    if (!delta) return;
    yield* turn.reply.send(step, delta);
    unsent = unsent.slice(delta.length);
  }

  let next = await read();
  for (; !next.done; next = await read()) {
    unsent += step.text || unsent ? next.value : next.value.trimStart();
    yield* send(false);
  }
  // Add the calls before checking the last words, since «I'll cancel it» is true only if the call comes with it.
  Object.assign(step, next.value.step, { text: step.text });
  // A `tell` is offered no tool: the interpreter alone picks what happens next.
  if (cue?.type === "tell") step.calls = [];
  yield* send(true);
  yield* turn.reply.endStep(step, unsent);
  yield traced(next.value.usage);
  return { step, spoke: Boolean(step.text || unsent) };
}
