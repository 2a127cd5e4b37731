import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";

const OUTDATED = "The documents have changed since this search. Search again before repeating anything from it.";

/**
 * Empties the searches that were made in other documents than today's. Neither the model nor the price check then has
 * their passages, so a price that has been replaced is stopped even where it was quoted before.
 */
export function withoutOutdatedSearches(history: HistoryMessage[], reply: ModelStep[], edition?: string) {
  const isOutdated = ({ tool, result, edition: searched }: ModelStep["calls"][number]) =>
    tool === "search_knowledge" && result?.status === "success" && searched !== edition;
  const result = { status: "success", body: OUTDATED } as const;
  // A reply that waited at a card goes on with the same calls, so those change in place.
  for (const call of reply.flatMap(({ calls }) => calls)) if (isOutdated(call)) call.result = result;
  return history.map((message): HistoryMessage => {
    if (message.role !== "assistant" || !message.steps.some(({ calls }) => calls.some(isOutdated))) return message;
    const steps = message.steps.map((step) => ({
      ...step,
      calls: step.calls.map((call) => (isOutdated(call) ? { ...call, result } : call)),
    }));
    return { ...message, steps };
  });
}
