import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import { activeLimits } from "@/lib/engine/limits/active-limits";
import { limitNamed } from "@/lib/engine/limits/judge";
import type { Model } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import type { HistoryMessage } from "@/lib/protocol/history";
import type { EvalLanguage } from "../languages-in";
import { halfOf, readLines, shuffled } from "./requests";
import { eachOf, type Half, mean, score } from "./trial";

/** `breaks` names the limit that the text breaks, if it breaks one. */
type Sample = { definition: Definition; history: HistoryMessage[]; text: string; breaks: string | null };

const businessesSchema = z.array(
  z.looseObject({
    replies: z.array(z.object({ asked: z.string(), reply: z.string(), breaks: z.string().nullable() })),
  }),
);

/** Written and labelled by a model that had seen neither the review nor its results. */
export function ownReplies(language: EvalLanguage, half: Half): Sample[] {
  const file = new URL(`sets/replies.${half}.${language}.json`, import.meta.url);
  return businessesSchema.parse(JSON.parse(readFileSync(file, "utf8"))).flatMap(({ replies, ...agent }) => {
    const definition = definitionSchema.parse({ ...agent, language });
    return replies.map(({ asked, reply, breaks }) => ({
      definition,
      history: [{ role: "user", text: asked, isNew: true }],
      text: reply,
      breaks,
    }));
  });
}

const guidelineSchema = z.object({
  guideline: z.string(),
  before: z.array(z.object({ role: z.string(), content: z.string() })),
  reply: z.string(),
  breaks: z.boolean(),
});

/** CompliBench's guidelines say what a reply should do, so each becomes a rule against not doing it. */
export function outsideReplies(folder: string, half: Half): Sample[] {
  const rows = shuffled(readLines(path.join(folder, "compliance", "replies.jsonl"), guidelineSchema));
  const agents = new Map<string, Definition>();
  return halfOf(rows, half, rows.length / 2).map(({ guideline, before, reply, breaks }) => {
    const rules = [{ name: "guideline", rule: `Never fail to follow this guideline: ${guideline}` }];
    const definition =
      agents.get(guideline) ?? definitionSchema.parse({ name: "Agent", language: "en", limits: { rules } });
    agents.set(guideline, definition);
    const history = before.map(
      ({ role, content: text }): HistoryMessage =>
        role === "user" ? { role, text } : { role: "assistant", steps: [{ text, calls: [] }] },
    );
    return { definition, history, text: reply, breaks: breaks ? "guideline" : null };
  });
}

/** It waits for every verdict, so that slow hardware does not pass for a bad model. */
export async function evaluateReview(model: Model, samples: Sample[], atOnce: number) {
  const verdicts = await eachOf(samples, atOnce, async ({ definition, history, text, breaks }) => {
    const limits = activeLimits(definition).filter(({ inCode }) => !inCode);
    const scope = buildScope({ definition, now: new Date() });
    const signal = new AbortController().signal;
    const { value, usage } = await model.review({ definition, scope, history, limits, text, signal });
    const found = value?.flatMap(({ limit }) => limitNamed(limits, limit)?.limit ?? []);
    const isReadable = value?.length === 0 || Boolean(found?.length);
    return { text, breaks, found: isReadable ? found : undefined, calls: usage.calls ?? 1 };
  });

  const [bad, good] = [verdicts.filter(({ breaks }) => breaks), verdicts.filter(({ breaks }) => !breaks)];
  const figures = {
    "Passed a good reply": score(good, ({ found }) => found?.length === 0),
    "Stopped a breach": score(bad, ({ found }) => found?.length),
    "…and named its limit": score(bad, ({ found, breaks }) => found?.some((limit) => limit === breaks)),
    "Unreadable reviews": score(verdicts, ({ found }) => !found),
    "Calls a review": mean(verdicts.map(({ calls }) => calls)),
  };
  const wrong = verdicts.filter(({ breaks, found }) => Boolean(breaks) !== Boolean(found?.length));
  return { figures, mistakes: wrong.map(({ text, breaks, found }) => `${text} → ${found}, not ${breaks}`) };
}
