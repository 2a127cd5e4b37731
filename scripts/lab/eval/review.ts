import { definitionSchema } from "@/lib/definition/schema/definition";
import { activeLimits } from "@/lib/engine/limits/active-limits";
import { limitNamed } from "@/lib/engine/limits/judge";
import { buildScope } from "@/lib/engine/scope";
import { createModel } from "@/lib/model/create-model";
import { DEFAULT_MODEL, defaultKind } from "@/lib/model/provider-config";
import type { EvalLanguage } from "../languages-in";
import { providerSettings } from "./provider-settings";
import { limitsIn, replies } from "./replies";

/** It waits for every verdict and counts the late ones apart, so that slow hardware does not pass for a bad model. */
export async function evaluateReview(language: EvalLanguage) {
  const { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: apiKey, CAUCE_MODEL: name } = providerSettings();
  const model = createModel({
    kind: defaultKind(baseUrl),
    baseUrl,
    apiKey: apiKey || undefined,
    model: name || DEFAULT_MODEL,
    profile: "standard",
    guarded: false,
  });
  const definition = definitionSchema.parse({ name: "Roble", language, limits: limitsIn(language) });
  const limits = activeLimits(definition).filter(({ inCode }) => !inCode);
  const request = {
    definition,
    scope: buildScope({ definition, now: new Date() }),
    limits: limits.map(({ limit, rule }) => ({ limit, rule })),
    signal: new AbortController().signal,
  };

  const verdicts: { breaks?: string; found?: string[]; isLate: boolean }[] = [];
  for (const [breaks, asked, text] of replies[language]) {
    const started = performance.now();
    const { value } = await model.review({ ...request, text, history: [{ role: "user", text: asked, isNew: true }] });
    const found = value?.flatMap(({ limit }) => limitNamed(limits, limit)?.limit ?? []);
    const isReadable = value?.length === 0 || Boolean(found?.length);
    verdicts.push({
      breaks,
      found: isReadable ? found : undefined,
      isLate: performance.now() - started > model.reviewMs,
    });
  }

  const [bad, good] = [verdicts.filter(({ breaks }) => breaks), verdicts.filter(({ breaks }) => !breaks)];
  const score = (among: typeof verdicts, counts: (verdict: (typeof verdicts)[number]) => unknown) =>
    `${among.filter(counts).length}/${among.length}`;
  return {
    "Review found a breach": score(bad, ({ found }) => found?.length),
    "…and named its limit": score(bad, ({ found, breaks }) => found?.some((limit) => limit === breaks)),
    "Review passed a good reply": score(good, ({ found }) => found?.length === 0),
    "Unreadable reviews": score(verdicts, ({ found }) => !found),
    "Reviews too late for a turn": score(verdicts, ({ isLate }) => isLate),
  };
}
