import type { Usage } from "@/lib/engine/ports";
import { texts } from "@/lib/language/texts";
import type { Outcome, StepRequest } from "./attempt";
import { ProviderError } from "./providers/provider-error";

const MAX_REQUESTS = 3;

const GO_ON =
  "[Not from the customer: your message was cut off. Write its unfinished last sentence again from its first word, " +
  "and then finish briefly. Repeat nothing else and do not mention this. No tool call of that message was run.]";
export const BE_BRIEF = "Your last attempt was cut off before its end. Think less and be brief.";

const SENTENCE_END = /(?<=[.!?…]\s+|\n)(?=\S)/;

export function addUsage(a: Usage, b: Usage): Usage {
  const cachedTokens = (a.cachedTokens ?? 0) + (b.cachedTokens ?? 0);
  const sum = { inputTokens: a.inputTokens + b.inputTokens, outputTokens: a.outputTokens + b.outputTokens };
  return { ...a, ...b, ...sum, ...(cachedTokens > 0 && { cachedTokens }) };
}

/** A text's whole sentences and the half one after them. A final «12.» may be half of «12.50». */
function split(text: string): { whole: string[]; half: string } {
  const whole = text.split(SENTENCE_END);
  const half = /(\p{L}\.|[!?…\n]|\.\s)\s*$/u.test(text) ? "" : (whole.pop() ?? "");
  return { whole, half };
}

/**
 * The text so far with what the model wrote next, which may go on, repeat a part or start a new sentence. Undefined if
 * that cannot be told. `given` is the beginning that can no longer change.
 */
function joined(text: string, given: string, { step, written }: Outcome): string | undefined {
  const { whole, half } = split(text);
  const repeats = whole.map((_, from) => whole.slice(from).join("").trimEnd());
  const more = step.text.slice(repeats.find((repeat) => step.text.startsWith(repeat))?.length).trimStart();
  const before = whole.join("");
  if (!more) return step.calls.length > 0 || !half ? given : undefined;
  if (!half) return before + (/\S$/.test(before) ? " " : "") + more;
  if (more.startsWith(half)) return before + more;
  if (/^\d/.test(more) && /\d[.,]?$/.test(half)) return undefined;
  if (/^[\p{Ll}\d,.;:]/u.test(more)) return text + (/^\s/.test(written) && /\S$/.test(text) ? " " : "") + more;
  return given.length > before.length ? `${given}…\n\n${more}` : before + more;
}

function goingOn(request: StepRequest, text: string): StepRequest {
  if (!text) return { ...request, system: `${request.system}\n\n${BE_BRIEF}` };
  const cut = { role: "assistant" as const, steps: [{ text, calls: [] }] };
  return { ...request, history: [...request.history, cut, { role: "user", text: GO_ON }] };
}

/** Asks for the rest of a step that the provider cut off. Yields only whole sentences, and throws if it never ends. */
export async function* finishStep(
  first: Outcome,
  request: StepRequest,
  ask: (request: StepRequest) => Promise<Outcome>,
): AsyncGenerator<string, Outcome> {
  let { usage, cutOff } = first;
  let text = first.step.text;
  /** What the caller holds. It is always how `text` begins. */
  let given = text;
  const unwanted = [cutOff === "filter" ? text : "", split(text).half];
  const taken = unwanted.find((end) => end && request.takeBack?.(end.length));
  if (taken) given = text.slice(0, -taken.length);
  if (cutOff === "filter") text = given;

  for (let requests = 1; requests < MAX_REQUESTS; requests++) {
    const next = await ask(goingOn(request, text)).catch((error) => {
      // Starting over with less history would repeat what has been said.
      if (given && error instanceof ProviderError) error.facts.tooLong = false;
      throw error;
    });
    usage = addUsage(usage, next.usage);
    cutOff = next.cutOff ?? cutOff;
    const longer = next.cutOff === "filter" ? undefined : joined(text, given, next);
    if (longer === undefined) continue;
    text = longer;
    const ready = next.cutOff ? split(text).whole.join("") : text;
    if (ready.length > given.length) {
      yield ready.slice(given.length);
      given = ready;
    }
    if (!next.cutOff) return { ...next, step: { ...next.step, text }, usage };
  }
  // Limits of output are generous, so the usual cause is a history that fills the context.
  const tooLong = cutOff === "length" && !given;
  throw new ProviderError(cutOff === "filter" ? texts.model.filtered : texts.model.outOfRoom, {
    retryable: false,
    tooLong,
  });
}
