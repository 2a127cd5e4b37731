import type { Model } from "@/lib/engine/ports";
import type { ProviderConfig } from "@/lib/model/provider-config";
import { type AskJson, askJson } from "./ask-json";
import { decide } from "./decide";
import { fill } from "./fill";
import { review } from "./review";
import { type SdkOptions, streamStep } from "./stream-step";
import { understand } from "./understand";
import { withMendedHistory } from "./with-mended-history";

/** The engine's model, answered by a provider. It fails with a `ProviderError`. */
export function createSdkModel(config: ProviderConfig, options?: SdkOptions): Model {
  const ask: AskJson = (request) => askJson(config, request, options);
  return withMendedHistory({
    name: config.model,
    async *respond({ system, history, tools, takeBack, signal }) {
      const { step, usage } = yield* streamStep(config, { system, history, tools, takeBack, signal }, options);
      return { step, usage };
    },
    understand: (request) => understand(ask, request),
    review: (request) => review(ask, request),
    decide: (request) => decide(ask, request),
    fill: (request) => fill(ask, request),
  });
}
