import { createMessageJoiner } from "./join-messages";
import { createThinkFilter } from "./think-filter";
import { createWrittenCalls } from "./written-calls";

/** What the customer may read of a model's streamed text: no repeated message, no reasoning and no call written out. */
export function createReplyText(hasTools: boolean) {
  const joiner = createMessageJoiner();
  const filter = createThinkFilter();
  const writtenCalls = hasTools ? createWrittenCalls() : undefined;
  const shown = (text: string) => writtenCalls?.push(text) ?? text;

  return {
    push: (messageId: string, delta: string): string => shown(filter.push(joiner.push(messageId, delta))),
    /** The text that was still held back, and the calls that were written as text. */
    end() {
      const last = shown(filter.push(joiner.end()) + filter.end());
      const { text = "", calls = [] } = writtenCalls?.end() ?? {};
      return { text: last + text, calls };
    },
  };
}
