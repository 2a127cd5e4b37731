// A turn for the tests of the price check.

import { paced } from "@/lib/checks/prices/pace";
import { pricesInText } from "@/lib/checks/prices/sources/read-once";
import { type DefinitionInput, definitionSchema } from "@/lib/definition/schema/definition";
import { priceCheckOf } from "@/lib/engine/limits/check-in-code";
import { initialState } from "@/lib/engine/state";
import type { Turn } from "@/lib/engine/turn";
import type { HistoryMessage, ModelCall } from "@/lib/protocol/history";

export type Setup = Partial<Omit<Turn, "definition" | "reply"> & Turn["reply"]> & {
  agent?: Partial<DefinitionInput>;
  document?: string;
};

export async function checkWith({ agent, document = "", steps = [], consulted = [], ...rest }: Setup) {
  const definition = definitionSchema.parse({ name: "Shop", language: "en", ...agent });
  const documents = [await paced(pricesInText(document))];
  const ports = { knowledge: { prices: async () => documents } };
  const turn = { definition, history: [], reply: { steps, consulted }, state: initialState(), now: new Date(), ports };
  return priceCheckOf({ ...turn, ...rest });
}

export const customer = (text: string): HistoryMessage => ({ role: "user", text });
export const agentSaid = (text: string): HistoryMessage => ({ role: "assistant", steps: [{ text, calls: [] }] });
export const called = (body: unknown, more: Partial<ModelCall> = {}) => [
  { text: "", calls: [{ id: "1", tool: "shop", input: {}, result: { status: "success" as const, body }, ...more }] },
];
