import { beginCall, providerFailed } from "./consult-model";
import type { ModelStep } from "./history";
import type { Cue } from "./ports";
import { readNamedDocuments } from "./prompt/bodies";
import { buildPrompt } from "./prompt/build-prompt";
import { toolSpecs } from "./prompt/tool-specs";
import type { Running, Turn } from "./turn";

/** One model step: streams its text and adds it to the reply. */
export async function* askModel(turn: Turn, cue: Cue | undefined): Running<ModelStep> {
  const { definition, state, ports } = turn;
  const { task, handedBack } = state;
  const documents = await readNamedDocuments(definition, task, ports.knowledge);
  turn.consulted.push(...documents);

  const { context, traced } = beginCall(turn, cue?.type === "tell");
  const { scope } = context;
  const firstReply = state.firstReplyId === turn.replyId;
  const system = buildPrompt({ definition, scope, firstReply, handedBack, task, documents, cue });
  const tools = cue?.type === "tell" ? [] : toolSpecs(turn, scope);
  const stream = ports.model.respond({ ...context, system, tools, cue });
  const read = () => stream.next().catch(providerFailed);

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
  yield traced(next.value.usage);
  return Object.assign(step, next.value.step, { text: step.text });
}
