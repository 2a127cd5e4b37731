import { asText, type Values } from "@/lib/definition/template/render";
import { wordsOf } from "@/lib/definition/words";
import type { Turn } from "../turn";
import { stepsOf } from "./enter";
import { expectOf } from "./read-value";
import type { Task } from "./task";

/**
 * The free-text answers that the model reports but the customer never wrote, as text for the limits to judge:
 * exact text and cards would otherwise repeat them unchecked.
 */
export function unspoken({ history }: Turn, task: Task, values: Values): string | undefined {
  const plain = (text: string) => wordsOf(text).join(" ");
  const written = plain(history.flatMap((message) => (message.role === "user" ? message.text : [])).join(" "));
  const lines = stepsOf(Object.values(task.procedures)).flatMap((step) => {
    const text = step.type === "ask" && expectOf(step) === "text" ? asText(values[step.variable]) : "";
    return step.type === "ask" && !written.includes(plain(text)) ? [`${step.variable}: ${text}`] : [];
  });
  return lines.join("\n") || undefined;
}
