import { phrases } from "../../phrases";
import type { Knowledge } from "../../ports";
import { remembered } from "./once";
import { paced, type Work } from "./pace";
import type { PriceList } from "./price-list";
import { type Reply, readReply } from "./read-reply";
import { compilePatterns } from "./reading/patterns";
import type { PricedTurn } from "./sources/conversation";
import { gatherSources, type Money, type Sources } from "./sources/gather";
import { unsourced } from "./unsourced";
import { unsourcedOffers } from "./unsourced-offers";

const EARLIER_REPLIES = 12;
const EARLIER_AMOUNTS = 12;

const readEarlier = remembered(2 ** 19, (text) => readReply(text));

/** They are checked again, because the limit may have been off and exact text may repeat what the customer said. */
function* earlierAmounts({ history, steps }: PricedTurn, sources: Sources): Work<Money[]> {
  const replies = [...history.flatMap((message) => (message.role === "assistant" ? [message.steps] : [])), steps];
  let earlier: Money[] = [];
  for (const written of replies.slice(-EARLIER_REPLIES)) {
    const reply = readEarlier(written.map(({ text }) => text).join("\n"));
    if (reply.amounts.length === 0) continue;
    // They did not answer the customer's last message.
    const { passed } = yield* unsourced(reply, { ...sources, question: "" }, function* () {
      yield;
      return earlier;
    });
    const all = [...passed.reverse(), ...earlier];
    earlier = all
      .filter(({ value }, index) => all.findIndex((each) => each.value === value) === index)
      .slice(0, EARLIER_AMOUNTS);
  }
  return earlier;
}

/** A turn makes a check for each step, and another for its verdict. */
const preparedFor = new WeakMap<PricedTurn, { progress: string; sources: Sources; earlier?: Money[] }>();

/** Changes whenever a turn may have gained a source. */
const progressOf = ({ steps, consulted, state }: PricedTurn) =>
  [
    steps.flatMap(({ calls }) => calls.map(({ result }) => result?.status)),
    steps.length,
    consulted.length,
    state.task?.journal.length,
  ].join("|");

function* faultsIn(reply: Reply, turn: PricedTurn, documents: PriceList[]): Work<string[]> {
  const progress = progressOf(turn);
  const known = preparedFor.get(turn);
  const prepared =
    known?.progress === progress
      ? known
      : { progress, sources: yield* gatherSources(turn, documents), earlier: undefined };
  preparedFor.set(turn, prepared);

  const { faults, passed } = yield* unsourced(reply, prepared.sources, function* () {
    prepared.earlier ??= yield* earlierAmounts(turn, prepared.sources);
    return prepared.earlier;
  });
  const promises = yield* unsourcedOffers(reply, prepared.sources, passed);
  const { wrongPrice } = phrases[turn.definition.language];
  const amounts = faults.map(({ amount: { written }, wrong }) =>
    wrong ? `${written} (${wrongPrice[wrong]})` : written,
  );
  return [...new Set([...amounts, ...promises.map(({ written }) => written)])];
}

/** The check takes all that the model has written in this reply, and returns the amounts and offers that have no source. */
export async function createPriceCheck(
  turn: PricedTurn & { ports: { knowledge: Pick<Knowledge, "prices"> } },
): Promise<(text: string) => Promise<string[]>> {
  await paced(compilePatterns());
  const question = turn.history.findLast((message) => message.role === "user");
  let documents: PriceList[] | undefined;
  return async (text) => {
    const reply = readReply(text, question?.role === "user" ? question.text : "");
    // Most replies hold no price, and then no source is read.
    if (reply.amounts.length === 0 && reply.promises.length === 0) return [];
    documents ??= await turn.ports.knowledge.prices();
    return paced(faultsIn(reply, turn, documents));
  };
}
