import type { ModelStep } from "./history";
import { buildPrompt } from "./prompt/build-prompt";
import { promptHistory } from "./prompt/prompt-history";
import { toolSpecs } from "./prompt/tool-specs";
import { buildScope } from "./scope";
import type { Running, Turn } from "./turn";

/** Raised when the provider fails, to tell that from a fault of our own. */
export class ModelFailure extends Error {}

/** One model step: streams its text and adds it to the reply. */
export async function* askModel(turn: Turn): Running<ModelStep> {
  const { definition, state, ports, signal } = turn;
  const scope = buildScope(turn);
  const firstReply = state.firstReplyId === turn.replyId;
  const system = buildPrompt({ definition, scope, firstReply, handedBack: state.handedBack });
  const request = {
    system,
    history: promptHistory(turn),
    tools: toolSpecs(definition, scope),
    definition,
    scope,
    signal,
  };

  const startedAt = performance.now();
  const stream = ports.model.respond(request);
  const read = () =>
    stream.next().catch((cause) => {
      throw new ModelFailure(cause instanceof Error ? cause.message : String(cause), { cause });
    });
  // Added at once, so that text cut short by a failure is remembered as the customer saw it.
  const step: ModelStep = { text: "", calls: [] };
  turn.steps.push(step);

  let next = await read();
  for (; !next.done; next = await read()) {
    const delta = step.text ? next.value : next.value.trimStart();
    if (delta) yield { type: "text", delta };
    step.text += delta;
  }
  if (step.text) yield { type: "text-end" };

  const ms = Math.round(performance.now() - startedAt);
  yield { type: "trace", event: { type: "model", model: ports.model.name, ms, ...next.value.usage } };
  return Object.assign(step, next.value.step, { text: step.text });
}
