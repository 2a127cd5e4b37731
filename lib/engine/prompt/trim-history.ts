import { type HistoryMessage, stepsIn } from "@/lib/protocol/history";

const DROPPED_BODY = "[Left out to save room. Call the tool again if it only reads and you need this.]";

/**
 * Provider metadata is left out: encrypted reasoning is kilobytes a call, which says nothing about the tokens that it
 * takes.
 */
export const sizeOf = (value: unknown): number =>
  JSON.stringify(value, (key, inner: unknown) => (key === "providerMetadata" ? undefined : inner)).length;

/** Old tool results go first, being large and stale; then the oldest messages. The exchange in hand always stays. */
export function trimHistory(history: HistoryMessage[], length: number): HistoryMessage[] {
  let excess = sizeOf(history) - length;
  const messages = excess > 0 ? structuredClone(history) : history;
  const olderSteps = stepsIn(messages).slice(0, -1);
  for (const call of olderSteps.flatMap((step) => step.calls)) {
    if (excess <= 0) break;
    if (call.result?.status !== "success" || sizeOf(call.result) < 1000) continue;
    excess -= sizeOf(call.result);
    call.result = { status: "success", body: DROPPED_BODY };
  }
  const inHand = messages.findLastIndex((message) => message.role === "user");
  let start = 0;
  // Some servers insist that the customer speaks first.
  while (start < inHand && (excess > 0 || messages[start]?.role !== "user")) excess -= sizeOf(messages[start++]);
  return messages.slice(start);
}
