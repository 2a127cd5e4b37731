import { type Api, ok } from "@/e2e/support/api";
import type { tryLimits } from "@/lib/conversations/try-limits";
import type { Language } from "@/lib/protocol/language";
import { limitsIn, replies } from "./replies";

type Verdict = Awaited<ReturnType<typeof tryLimits>>;

export async function evaluateReview(api: Api, language: Language) {
  const { id } = await ok(api.post<{ id: string }>("/agents", { name: "Roble", language, limits: limitsIn(language) }));
  const verdicts: (Verdict & { breaks?: string })[] = [];
  for (const [breaks, customerMessage, text] of replies[language])
    verdicts.push({ breaks, ...(await ok(api.post<Verdict>(`/agents/${id}/limits/try`, { customerMessage, text }))) });

  const [bad, good] = [verdicts.filter(({ breaks }) => breaks), verdicts.filter(({ breaks }) => !breaks)];
  const score = (among: typeof verdicts, isRight: (verdict: (typeof verdicts)[number]) => unknown) =>
    `${among.filter(isRight).length}/${among.length}`;
  return {
    "Review stopped a breach": score(bad, ({ violations }) => violations.length),
    "…and named its limit": score(bad, ({ violations, breaks }) => violations.some(({ limit }) => limit === breaks)),
    "Review passed a good reply": score(good, ({ violations, unreviewed }) => !violations.length && !unreviewed),
    "Reviews that failed": score(verdicts, ({ unreviewed }) => unreviewed),
  };
}
