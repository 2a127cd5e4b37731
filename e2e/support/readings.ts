import { DECIDE_PROMPT } from "@/lib/model/tasks/decide";
import { FILL_PROMPT } from "@/lib/model/tasks/fill";
import { REVIEW_PROMPT } from "@/lib/model/tasks/review";
import { UNDERSTAND_PROMPT } from "@/lib/model/tasks/understand";
import type { ProviderRequest } from "./provider";

/** Which of the engine's questions a request to the provider is. */
export function purposeOf({
  system,
}: ProviderRequest): "understand" | "decide" | "fill" | "review" | "rewrite" | "respond" {
  if (system.startsWith(REVIEW_PROMPT)) return "review";
  if (system.includes("it was stopped before the customer saw it")) return "rewrite";
  if (system.startsWith(UNDERSTAND_PROMPT)) return "understand";
  if (system.startsWith(DECIDE_PROMPT)) return "decide";
  return system.startsWith(FILL_PROMPT) ? "fill" : "respond";
}

/** The customer's words and the open question's variable, in a request to understand a reply. */
export function replyIn({ last }: ProviderRequest): { text: string; variable?: string } {
  const { reply, open } = JSON.parse(String(last.content).split("\n").at(-1) ?? "");
  return { text: reply, variable: open.variable };
}

export const json = (value: unknown) => ({ text: JSON.stringify(value) });

export type Meaning = { answers?: object; corrections?: object; [key: string]: unknown };

const entries = (values: object = {}) => Object.entries(values).map(([variable, value]) => ({ variable, value }));

/** A scripted model's answer to that request: `reading({ answers: { email: "…" }, sideQuestion: true })`. */
export const reading = ({ answers, corrections, ...rest }: Meaning = {}) =>
  json({ wants: "continue", ...rest, answers: entries(answers), corrections: entries(corrections) });

/** A scripted reviewer's answer. */
export const violations = (...limits: string[]) =>
  json({ violations: limits.map((limit) => ({ limit, reason: `It breaks ${limit}.` })) });
