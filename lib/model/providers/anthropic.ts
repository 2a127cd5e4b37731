import { createAnthropic } from "@ai-sdk/anthropic";
import { wrapLanguageModel } from "ai";
import { cacheMarkers } from "@/lib/model/middleware/cache-markers";
import { takingTurns } from "@/lib/model/middleware/taking-turns";
import { type Adapter, asFetch, baseOf } from "./adapter";

/** Earlier models refuse an effort. */
const WITH_EFFORT = /claude-[a-z]+-(4-[6-9]|[5-9])/;

export const adapter: Adapter = {
  chat: ({ url, apiKey, model, post }) =>
    wrapLanguageModel({
      model: createAnthropic({ baseURL: baseOf(url), apiKey, fetch: asFetch(post) })(model),
      middleware: [takingTurns, cacheMarkers("anthropic")],
    }),
  leastEffort: (model) => ({
    anthropic: { thinking: { type: "disabled" }, effort: WITH_EFFORT.test(model) ? "low" : undefined },
  }),
};
