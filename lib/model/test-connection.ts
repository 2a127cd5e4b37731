import { defaultLanguage, type Language } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { ConnectionReport, Probe } from "./connection-report";
import { embed } from "./embed";
import { callsTools, followsSchema, greet, holdsContext, tryReview } from "./probes";
import { endpointFor, type ProviderConfig } from "./provider-config";
import { toProviderError } from "./providers/provider-error";

/** These are about the account or the settings, and say nothing of what a model can do. */
const INCONCLUSIVE = [401, 402, 403, 404, 429];

/** Tries what an agent needs, one request at a time, since a local server may serve no more. Never throws. */
export async function testConnection(
  config: ProviderConfig,
  language: Language = defaultLanguage,
): Promise<ConnectionReport> {
  const started = performance.now();
  const greeting = await greet(config).catch((error) => toProviderError(error, config.apiKey));
  if (greeting instanceof Error) return { ok: false, error: greeting.localized[language] };
  if (!greeting.step.text) return { ok: false, error: texts.model.emptyAnswer[language] };
  const latencyMs = Math.round(performance.now() - started);

  const errors: Partial<Record<Probe, string>> = {};
  const inconclusive = new Set<Probe>();
  function probe<Result>(name: Probe, running: Promise<Result>): Promise<Result | false> {
    delete errors[name];
    return running.catch((thrown) => {
      const { localized, facts } = toProviderError(thrown, config.apiKey);
      errors[name] = localized[language];
      if (INCONCLUSIVE.includes(facts.status ?? 0)) inconclusive.add(name);
      return false;
    });
  }

  const usesTools = await probe("callsTools", callsTools(config));
  const jsonSchema = await probe("jsonSchema", followsSchema(config));
  let profile: ProviderConfig["profile"] = usesTools || inconclusive.has("callsTools") ? "standard" : "guided";
  const reviewing = async () =>
    (await probe("reviews", tryReview({ ...config, profile }))) || { isRight: false, ms: 0 };
  let review = await reviewing();
  if (profile === "standard" && !review.isRight && !inconclusive.has("reviews")) {
    profile = "guided";
    review = await reviewing();
  }
  const [embedder, fallback] = [endpointFor(config, "embedding"), endpointFor(config, "fallback")];
  return {
    ok: true,
    latencyMs,
    streams: greeting.streamed,
    callsTools: usesTools,
    jsonSchema,
    reviews: review.isRight,
    reviewMs: review.ms,
    embeds: embedder && Boolean(await probe("embeds", embed(embedder, ["opening hours", "prices"]))),
    fallsBack: fallback && Boolean(await probe("fallsBack", greet(fallback))),
    // Last, because a slow server may go on reading it after the test has given up.
    holdsContext: await probe("holdsContext", holdsContext(config)),
    profile,
    errors,
  };
}
