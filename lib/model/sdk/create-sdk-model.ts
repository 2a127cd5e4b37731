import type { Model } from "@/lib/engine/ports";
import type { ProviderConfig } from "../provider-config";
import { type SdkOptions, streamStep } from "./stream-step";

/** The engine's model, answered by a provider. It fails with a `ProviderError`. */
export function createSdkModel(config: ProviderConfig, options?: SdkOptions): Model {
  return {
    name: config.model,
    async *respond({ system, history, tools, signal }) {
      const { step, usage } = yield* streamStep(config, { system, history, tools, signal }, options);
      return { step, usage };
    },
  };
}
