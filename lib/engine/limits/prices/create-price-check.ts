import type { Knowledge } from "../../ports";
import type { PriceList } from "./figures";
import { once } from "./once";
import { readReply } from "./read-reply";
import type { PricedTurn } from "./sources/conversation";
import { gatherSources, type Sources } from "./sources/gather";
import { unsourced } from "./unsourced";

const EARLIER_REPLIES = 12;
const EARLIER_AMOUNTS = 12;

/** They are checked again, because the limit may have been off and exact text may repeat what the customer said. */
function earlierAmounts({ history, steps }: PricedTurn, sources: Sources): number[] {
  const replies = [...history.flatMap((message) => (message.role === "assistant" ? [message.steps] : [])), steps];
  let earlier: number[] = [];
  for (const written of replies.slice(-EARLIER_REPLIES)) {
    const reply = readReply(written.map(({ text }) => text).join("\n"));
    const stopped = new Set(unsourced(reply, sources, () => earlier));
    const passed = reply.amounts.filter((amount) => !stopped.has(amount)).map(({ value }) => value);
    earlier = [...new Set([...passed.reverse(), ...earlier])].slice(0, EARLIER_AMOUNTS);
  }
  return earlier;
}

function prepare(turn: PricedTurn, documents: PriceList, progress: string) {
  const sources = gatherSources(turn, documents);
  return { progress, sources, earlier: once(() => earlierAmounts(turn, sources)) };
}

/** A turn makes a check for each step, and another for its verdict. */
const preparedFor = new WeakMap<PricedTurn, ReturnType<typeof prepare>>();

/** Changes whenever a turn may have gained a source. */
const progressOf = ({ steps, consulted, state }: PricedTurn) =>
  [
    steps.flatMap(({ calls }) => calls.map(({ result }) => result?.status)),
    steps.length,
    consulted.length,
    state.task?.journal.length,
  ].join("|");

/** The check takes all that the model has written in this reply, and returns the amounts that have no source. */
export async function createPriceCheck(
  turn: PricedTurn & { ports: { knowledge: Pick<Knowledge, "prices"> } },
): Promise<(text: string) => Promise<string[]>> {
  const documents = await turn.ports.knowledge.prices();
  return async (text) => {
    const reply = readReply(text);
    // Most replies hold no price, and then the conversation is never read.
    if (reply.amounts.length === 0) return [];
    const progress = progressOf(turn);
    const known = preparedFor.get(turn);
    const prepared = known?.progress === progress ? known : prepare(turn, documents, progress);
    preparedFor.set(turn, prepared);
    return [...new Set(unsourced(reply, prepared.sources, prepared.earlier).map(({ written }) => written))];
  };
}
