import { cardsOf } from "@/lib/definition/procedures/links";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import { asText, type Values } from "@/lib/definition/template/render";
import type { Turn } from "@/lib/engine/turn";
import { wordsOf } from "@/lib/language/text";
import { expectOf } from "./read-value";
import { stepsInRun, type Task } from "./task";

/** The variables of a step that can hold any words. */
function freeTextIn(definition: Definition, step: Step): string[] {
  if (step.type === "ask") return expectOf(step) === "text" ? [step.variable] : [];
  const fields = cardsOf(definition, step).flatMap((action) => (action.type === "form" ? action.fields : []));
  return fields.flatMap(({ name, type }) => (["text", "textarea", "contact"].includes(type) ? [name] : []));
}

/**
 * The free-text answers that the model reports but the customer never wrote, as text for the limits to judge:
 * exact text and cards would otherwise repeat them unchecked.
 */
export function unspoken({ definition, history }: Turn, task: Task, values: Values): string | undefined {
  const plain = (text: string) => wordsOf(text).join(" ");
  const written = plain(history.flatMap((message) => (message.role === "user" ? message.text : [])).join(" "));
  const lines = stepsInRun(task)
    .flatMap((step) => freeTextIn(definition, step))
    .flatMap((variable) => {
      const text = asText(values[variable]);
      return written.includes(plain(text)) ? [] : [`${variable}: ${text}`];
    });
  return lines.join("\n") || undefined;
}
