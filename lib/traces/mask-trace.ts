import { MASK, masked, maskedText } from "@/lib/engine/mask";
import { stepAt } from "@/lib/engine/procedures/position";
import { running } from "@/lib/engine/procedures/task";
import type { EngineState } from "@/lib/engine/state";
import type { TraceEvent } from "@/lib/engine/trace";

export function maskEvent(event: TraceEvent, sensitive: string[]): TraceEvent {
  const text = (words: string) => maskedText(words, sensitive);
  switch (event.type) {
    case "tool": {
      const result = { ...event.result };
      if ("body" in result) result.body = masked(result.body, sensitive);
      if ("message" in result) result.message = text(result.message);
      const record = event.record?.map((field) => ({ ...field, text: text(field.text) }));
      return {
        ...event,
        label: event.label && text(event.label),
        input: masked(event.input, sensitive),
        record,
        result,
      };
    }
    case "refused":
      return { ...event, input: masked(event.input, sensitive), message: text(event.message) };
    case "approval":
      return { ...event, label: text(event.label), input: masked(event.input, sensitive) };
    case "variables":
      return { ...event, variables: event.variables.map((one) => ({ ...one, value: masked(one.value, sensitive) })) };
    case "search":
      return { ...event, query: text(event.query) };
    case "limit":
      return { ...event, reason: text(event.reason), stoppedText: text(event.stoppedText) };
    case "handoff":
      return { ...event, reason: text(event.reason) };
    case "error":
    case "unreviewed":
      return { ...event, message: text(event.message) };
    case "model":
    case "card":
    case "procedure":
    case "step":
    case "transfer":
      return event;
  }
}

/**
 * The customer's words in a turn, given the state around it. A sensitive answer that was spelled otherwise than it is
 * stored («6 de mayo»), or that was not valid, cannot be found in them, so they are hidden whole.
 */
export function maskCustomerMessage(text: string, before: EngineState, after: EngineState): string {
  const task = running(before.task);
  const step = task && stepAt(task);
  const learned = after.sensitive.slice(before.sensitive.length);
  const isHidden =
    learned.length === 0
      ? step?.type === "ask" && step.sensitive
      : learned.some((answer) => !text.includes(answer) && !before.sensitive.includes(answer));
  return text && isHidden ? MASK : maskedText(text, after.sensitive);
}
