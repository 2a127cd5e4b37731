import { definitionSchema } from "@/lib/definition/schema/definition";
import type { HistoryMessage } from "@/lib/engine/history";
import { createPriceCheck } from "@/lib/engine/limits/prices/create-price-check";
import type { PriceList } from "@/lib/engine/limits/prices/price-list";
import { initialState } from "@/lib/engine/state";

export type Shop = { prompt?: string; results?: unknown[]; documents?: PriceList[] };

/** Each call of what it returns checks a reply in a new turn, with the conversation loaded afresh as the server does. */
export function turnsIn({ prompt = "", results = [], documents = [] }: Shop) {
  const definition = definitionSchema.parse({ name: "Shop", language: "en", prompt });
  const calls = results.map((body, index) => ({
    id: `${index}`,
    tool: `tool${index}`,
    input: {},
    result: { status: "success" as const, body },
  }));
  return (question: string) => {
    const history: HistoryMessage[] = [{ role: "user", text: question }];
    const steps = [{ text: "", calls: structuredClone(calls) }];
    const turn = { definition, history, steps, state: initialState(), consulted: [], now: new Date() };
    return async (text: string) =>
      (await createPriceCheck({ ...turn, ports: { knowledge: { prices: async () => documents } } }))(text);
  };
}
