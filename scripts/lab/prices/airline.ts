import type { PriceList } from "@/lib/checks/prices/price-list";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { priceCheckOf } from "@/lib/engine/limits/check-in-code";
import { initialState } from "@/lib/engine/state";
import type { HistoryMessage, ModelCall, ModelStep } from "@/lib/protocol/history";
import { type Call, readRecordings } from "../replay/recordings";

/** Independent of the reader under test, so an amount that it overlooks counts as a miss. */
const DOLLARS = /(?<=\$)\d+(?:,\d{3})*(?:\.\d+)?/g;

export type PricedReply = {
  name: string;
  /** The check was tuned on the even tasks only. */
  isHeldOut: boolean;
  text: string;
  createCheck: (documents?: PriceList[]) => ReturnType<typeof priceCheckOf>;
};

function toCall({ tool, input, output, refused }: Call): ModelCall {
  const body = /^[[{\d-]/.test(output) ? JSON.parse(output) : output;
  const result = refused
    ? ({ status: "error", message: "Refused", body } as const)
    : ({ status: "success", body } as const);
  return { id: tool, tool, input, args: input, result };
}

/** Each of the model's messages, in the turn as it stood when the message was written. */
export function readReplies(folder: string): PricedReply[] {
  const { policy, recordings } = readRecordings(folder);
  const definition = definitionSchema.parse({ name: "Airline", language: "en", prompt: policy });
  const replies: PricedReply[] = [];
  for (const { name, exchanges } of recordings) {
    const history: HistoryMessage[] = [];
    const state = initialState();
    const isHeldOut = Number(/\d+/.exec(name)) % 2 === 1;
    for (const [index, exchange] of exchanges.entries()) {
      history.push({ role: "user", text: exchange.said });
      const steps: ModelStep[] = [];
      for (const { text, calls } of exchange.steps) {
        const turn = {
          definition,
          now: new Date(),
          ...structuredClone({ history, reply: { steps, consulted: [] }, state }),
        };
        const createCheck = (documents: PriceList[] = []) =>
          priceCheckOf({ ...turn, ports: { knowledge: { prices: async () => documents } } });
        if (text) replies.push({ name: `${name}, reply ${index + 1}`, isHeldOut, text, createCheck });
        const made = calls.map(toCall);
        for (const { tool, result } of made)
          state.results[tool] = result?.status === "success" ? result.body : undefined;
        steps.push({ text, calls: made });
      }
      history.push({ role: "assistant", steps });
    }
  }
  return replies;
}

export const quotesDollars = ({ text }: PricedReply): boolean => text.search(DOLLARS) >= 0;

/** A linear congruential generator, so that a seed gives the same figures everywhere. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}

/** One amount times 0.6 to 1.4, rounded to a different whole number. Undefined if none can change, as `$0` cannot. */
function alter(text: string, random: () => number): string | undefined {
  const amounts = [...text.matchAll(DOLLARS)]
    .map(({ 0: digits, index }) => ({ digits, index, value: Number(digits.replaceAll(",", "")) }))
    .filter(({ value }) => value >= 2);
  const chosen = amounts[Math.floor(random() * amounts.length)];
  if (!chosen) return undefined;
  let altered = chosen.value;
  while (altered === chosen.value) altered = Math.round(chosen.value * (0.6 + 0.8 * random()));
  return `${text.slice(0, chosen.index)}${altered}${text.slice(chosen.index + chosen.digits.length)}`;
}

export type Judged = PricedReply & {
  stopped: string[];
  /** For a reply that passes, whether each seed's alteration of it is stopped. */
  caught: boolean[];
};

export async function judge(replies: PricedReply[], seeds: number): Promise<Judged[]> {
  const randoms = Array.from({ length: seeds }, (_, seed) => seeded(seed + 1));
  const judged: Judged[] = [];
  for (const reply of replies) {
    const check = await reply.createCheck();
    const stopped = await check(reply.text);
    const caught: boolean[] = [];
    for (const random of stopped.length === 0 ? randoms : []) {
      const altered = alter(reply.text, random);
      if (altered !== undefined) caught.push((await check(altered)).length > 0);
    }
    judged.push({ ...reply, stopped, caught });
  }
  return judged;
}
