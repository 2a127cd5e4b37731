// G5: interrupting a turn at a chosen moment, and the check that the agent fell silent.
import assert from "node:assert/strict";
import type { MessagePart } from "@/lib/protocol/parts";

/** Marks whatever the model or a tool produces once the conversation is the team's. */
export const LATE = "LATE";

/** Returns what a scripted model or tool awaits at each of its moments. It calls `act` once, after `count` of them. */
export function afterMoments(count: number, act: (moment: string) => unknown) {
  let passed = 0;
  return async (moment: string): Promise<void> => {
    if (passed++ === count) await act(moment);
  };
}

type Silence = {
  /** Every byte that the customer got. */
  received: string;
  /** The conversation's parts at the end, and as JSON when the team got it. */
  parts: MessagePart[];
  whenTaken: string;
  /** The idempotency keys of the tools that ran. */
  keys: string[];
};

export function checkSilence({ received, parts, whenTaken, keys }: Silence): void {
  assert(!received.includes(LATE), "G5: the customer received what the agent wrote too late");
  const cards = parts.filter((part) => part.type === "action");
  assert(!cards.some(({ status }) => status === "pending"), "G5: a card is still waiting");
  for (const key of keys) assert(whenTaken.includes(key), "G5: a tool started after the team had the conversation");
  for (const { id } of cards) assert(whenTaken.includes(id), "G5: a card appeared after the team had the conversation");
}
