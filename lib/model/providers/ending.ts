import type { LanguageModelV3FinishReason } from "@ai-sdk/provider";

/** `length` and `filter`: the provider stopped the model. `broken`: the provider failed, or never said that it was over. */
export type Ending = "done" | "length" | "filter" | "broken";

/** The SDK knows only OpenAI's words, and compatible servers pass on their own. */
export function endingOf({ unified, raw = "" }: LanguageModelV3FinishReason): Ending {
  if (unified === "length" || /length|max_?(output_)?tokens|context/i.test(raw)) return "length";
  if (/filter|safety|recitation|refusal|prohibited|blocklist|spii|sensitive|guardrail/i.test(raw)) return "filter";
  if (unified === "error" || /error|abort|cancel|insufficient|malformed/i.test(raw)) return "broken";
  return unified === "other" && !raw ? "broken" : "done";
}
