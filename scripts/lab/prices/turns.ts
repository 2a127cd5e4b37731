import type { PriceList } from "@/lib/checks/prices/price-list";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { priceCheckOf } from "@/lib/engine/limits/check-in-code";
import { initialState } from "@/lib/engine/state";
import type { HistoryMessage } from "@/lib/protocol/history";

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
    const turn = { definition, history, reply: { steps, consulted: [] }, state: initialState(), now: new Date() };
    return async (text: string) =>
      (await priceCheckOf({ ...turn, ports: { knowledge: { prices: async () => documents } } }))(text);
  };
}
