import type { Facts } from "@/lib/checks/facts";
import { remembered } from "./once";
import { paced, type Work } from "./pace";
import type { PriceList } from "./price-list";
import { type Reply, readReply } from "./read-reply";
import { compilePatterns } from "./reading/patterns";
import { gatherSources, type Money, type Sources } from "./sources/gather";
import { unsourced } from "./unsourced";
import { unsourcedOffers } from "./unsourced-offers";

const EARLIER_REPLIES = 12;
const EARLIER_AMOUNTS = 12;

const readEarlier = remembered(2 ** 19, (text) => readReply(text));

/**
 * The amounts that passed in earlier replies. They are checked again, because the limit may have been off then, and
 * exact text may repeat the customer's own number.
 */
function* earlierAmounts({ history, steps }: Facts, sources: Sources): Work<Money[]> {
  const replies = [...history.flatMap((message) => (message.role === "assistant" ? [message.steps] : [])), steps];
  let earlier: Money[] = [];
  for (const written of replies.slice(-EARLIER_REPLIES)) {
    const reply = readEarlier(written.map(({ text }) => text).join("\n"));
    if (reply.amounts.length === 0) continue;
    // The question is left out, because earlier replies were not answering the customer's last message.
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

/** An amount or an offer with no source. `wrong` says why, when the source has that number for something else. */
export type Unsourced = { written: string; wrong?: "thing" | "currency" };

/** A reply is checked many times as it grows, so its sources are kept with its steps. */
const preparedFor = new WeakMap<Facts["steps"], { progress: string; sources: Sources; earlier?: Money[] }>();

/** Changes whenever a turn may have gained a source. */
const progressOf = ({ steps, consulted, procedure }: Facts) =>
  [
    steps.flatMap(({ calls }) => calls.map(({ result }) => result?.status)),
    steps.length,
    consulted.length,
    procedure?.stepsRun,
  ].join("|");

function* faultsIn(reply: Reply, facts: Facts, documents: PriceList[]): Work<Unsourced[]> {
  const progress = progressOf(facts);
  const known = preparedFor.get(facts.steps);
  const prepared =
    known?.progress === progress
      ? known
      : { progress, sources: yield* gatherSources(facts, documents), earlier: undefined };
  preparedFor.set(facts.steps, prepared);

  const { faults, passed } = yield* unsourced(reply, prepared.sources, function* () {
    prepared.earlier ??= yield* earlierAmounts(facts, prepared.sources);
    return prepared.earlier;
  });
  const promises = yield* unsourcedOffers(reply, prepared.sources, passed);
  return [
    ...faults.map(({ amount: { written }, wrong }) => ({ written, wrong })),
    ...promises.map(({ written }) => ({ written })),
  ];
}

/** The check takes all that the model has written in this reply, and returns the amounts and offers that have no source. */
export async function createPriceCheck(
  facts: Facts,
  loadDocuments: () => Promise<PriceList[]>,
): Promise<(text: string) => Promise<Unsourced[]>> {
  await paced(compilePatterns());
  const question = facts.history.findLast((message) => message.role === "user");
  let documents: PriceList[] | undefined;
  return async (text) => {
    const reply = readReply(text, question?.role === "user" ? question.text : "");
    // Most replies hold no price, and then no source is read.
    if (reply.amounts.length === 0 && reply.promises.length === 0) return [];
    documents ??= await loadDocuments();
    return paced(faultsIn(reply, facts, documents));
  };
}
