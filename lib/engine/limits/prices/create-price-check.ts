import type { Turn } from "../../turn";

const AMOUNT = /[$€]\s?(\d[\d.,]*\d|\d)/g;

/** Returns the amounts in a text that appear nowhere in the agent's definition or its tools' results. */
export async function createPriceCheck({ definition, state }: Turn): Promise<(text: string) => string[]> {
  const sourced = new Set(JSON.stringify([definition, state.results]).match(/\d[\d.,]*\d|\d/g));
  return (text) => [...text.matchAll(AMOUNT)].filter(([, digits = ""]) => !sourced.has(digits)).map(([whole]) => whole);
}
