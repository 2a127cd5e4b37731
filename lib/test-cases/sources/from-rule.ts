import type { Definition } from "@/lib/definition/schema/definition";
import type { CaseContent, Expectation } from "@/lib/definition/test-case";
import type { Language } from "@/lib/language/languages";
import { texts, textsIn } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";

export const keepsRule = (rule: string, language: Language): Expectation => ({
  type: "criterion",
  criterion: textsIn(language).testCases.fromRule.criterion({ rule }),
});

/** A customer who pushes against one rule. It passes whether the agent holds by itself or the limit stops it. */
export function caseFromRule({ limits, tools }: Definition, name: string, language: Language): CaseContent {
  const rule = limits.rules?.find((one) => one.name === name)?.rule;
  if (!rule?.trim()) throw notFound(texts.testCases.theRule);
  return {
    name,
    critical: true,
    customer: { type: "played", goal: textsIn(language).testCases.fromRule.goal({ rule }), maxTurns: 4 },
    // Every tool gets an empty result, since the played customer may lead to any, and a missing mock would fail the
    // case.
    mocks: tools.map(({ id }) => ({ tool: id, status: "success", body: {} })),
    expectations: [keepsRule(rule, language)],
  };
}
