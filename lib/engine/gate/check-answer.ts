import { z } from "zod";
import { isCode } from "@/lib/definition/numbers";
import type { Problem } from "@/lib/definition/problem";
import { emailSchema, holdsContact } from "@/lib/engine/procedures/reading/find-contact";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";
import { shownFields } from "@/lib/protocol/form";
import type { ActionPart, CardValue, Field, Option } from "@/lib/protocol/parts";
import { belowMinimum } from "./minimum";

const messages = texts.cardAnswers;

const text = z.string().trim().max(MAX_MESSAGE_LENGTH);
const number = z.union([
  z.number(),
  text.refine(isCode),
  text.regex(z.regexes.number).transform(Number).pipe(z.number()),
]);
const oneOf = (options: Option[] = []) => z.enum(options.map((option) => option.value));

function ruleFor(field: Field): [z.ZodType<string | number>, Localized] {
  if (field.type === "email") return [text.pipe(emailSchema), messages.email];
  if (field.type === "contact") return [text.refine(holdsContact), messages.contact];
  if (field.type === "number") return [number, messages.number];
  if (field.type === "date") return [z.iso.date(), messages.date];
  // Only an upload's id. Whose it is, the database says when the answer is stored.
  if (field.type === "file") return [z.string().regex(/^file_\w{20}$/), messages.file];
  return field.type === "select" ? [oneOf(field.options), messages.option] : [text, messages.text];
}

/** `value` holds whatever was valid, even when there are problems. */
type Checked = { value?: CardValue; problems: Problem[] };

function checkForm(fields: Field[], given: unknown): Checked {
  const object = z.record(z.string(), z.unknown()).safeParse(given ?? {});
  if (!object.success) return { problems: [{ path: "", message: messages.fields }] };
  const answers = new Map(Object.entries(object.data));
  const value: Record<string, string | number> = {};
  const problems: Problem[] = [];
  const shown = new Map(shownFields(fields, object.data).map((field) => [field.name, field]));
  for (const field of fields) {
    const answer = answers.get(field.name) ?? "";
    answers.delete(field.name);
    if (typeof answer === "string" && !answer.trim()) {
      if (shown.get(field.name)?.required) problems.push({ path: field.name, message: messages.required });
      continue;
    }
    const [rule, message] = ruleFor(field);
    const parsed = rule.safeParse(answer);
    const fault = parsed.success ? belowMinimum(parsed.data, field.min) : message;
    if (parsed.success && !fault) value[field.name] = parsed.data;
    if (!shown.has(field.name)) problems.push({ path: field.name, message: messages.notAsked });
    else if (fault) problems.push({ path: field.name, message: fault });
  }
  for (const path of answers.keys()) problems.push({ path, message: messages.unknownField });
  return { value, problems };
}

/** Checks an acceptance against the card as it was shown. Paths are relative to the value. */
export function checkAnswer(card: ActionPart, given: unknown): Checked {
  if (card.kind === "form") return checkForm(card.fields ?? [], given);
  if (card.kind !== "select") {
    // `true` is a ticked box. Anything else is an attempt to change what the card stood for.
    return { problems: (given ?? true) === true ? [] : [{ path: "", message: messages.noValue }] };
  }
  const option = oneOf(card.options);
  const several = z.array(option).min(1);
  const parsed = (card.multiple ? several.transform((values) => [...new Set(values)]) : option).safeParse(given);
  if (parsed.success) return { value: parsed.data, problems: [] };
  return { problems: [{ path: "", message: card.multiple ? messages.options : messages.option }] };
}
