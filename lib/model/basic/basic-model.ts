import type { Model } from "@/lib/engine/ports";
import { packs } from "@/lib/language/languages";
import { standardTimings } from "@/lib/model/timings";
import { nextStep } from "./respond";
import { understand } from "./understand";

const usage = { inputTokens: 0, outputTokens: 0 };

/** Stands in for a model until a provider is connected. It goes through the same gate and interpreter as any other. */
export const basicModel: Model = {
  name: undefined,
  reviewMs: standardTimings.reviewMs,
  async *respond(request) {
    const step = nextStep(request);
    yield step.text;
    return { step, usage };
  },
  understand: async (request) => ({ value: understand(request), usage }),
  review: async ({ definition }) => {
    throw new Error(packs[definition.language].phrases.basic.cannotReview);
  },
  // Basic mode never starts a procedure that needs these two. One already running when the provider was removed hands
  // off.
  decide: async () => ({ usage }),
  fill: async () => ({ usage }),
};
