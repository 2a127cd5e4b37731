import type { Model, ModelContext } from "@/lib/engine/ports";
import type { connect } from "@/lib/model/connect";
import type { AskJson } from "@/lib/model/tasks/ask-json";
import { Asker } from "./asker";
import { decide } from "./decide";
import { findValues, wantedFor } from "./find-values";
import { Guide } from "./next-move";
import { review } from "./review";
import { understand } from "./understand";
import { wordingRequest } from "./word";

/**
 * The profile for small models. Where the standard one gives a model one open prompt with every tool, this one asks
 * narrow questions with constrained answers, makes the calls itself, and asks for free text only at the end.
 */
export function guidedModel({ step, ask, askReviewer }: ReturnType<typeof connect>): Omit<Model, "name" | "reviewMs"> {
  const asking =
    <Request extends ModelContext, Value>(via: AskJson, task: (asker: Asker, request: Request) => Promise<Value>) =>
    async (request: Request) => {
      const asker = new Asker(via, request.signal);
      return { value: await task(asker, request), usage: asker.usage };
    };
  return {
    async *respond(request) {
      const asker = new Asker(ask, request.signal);
      const move = await new Guide(asker, request).nextMove();
      if ("calls" in move) {
        if (move.text) yield move.text;
        return { step: move, usage: asker.usage };
      }
      const worded = yield* step(wordingRequest(request, move.word));
      asker.count(worded.usage);
      return { step: { text: worded.step.text, calls: [] }, usage: asker.usage };
    },
    understand: asking(ask, understand),
    review: asking(askReviewer, review),
    decide: asking(ask, decide),
    fill: asking(ask, (asker, request) => findValues(asker, request, wantedFor(request.parameters))),
  };
}
