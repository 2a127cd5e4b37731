import type { Model } from "@/lib/engine/ports";
import { nextStep } from "./respond";

/** Stands in for a model until a provider is connected. It goes through the same gate as any other. */
export const basicModel: Model = {
  name: undefined,
  async *respond(request) {
    const step = nextStep(request);
    yield step.text;
    return { step, usage: { inputTokens: 0, outputTokens: 0 } };
  },
};
