import { type Thread, wordsFor } from "@/lib/channels/whatsapp/state";
import type { Locale } from "@/lib/definition/template/filters";
import { checkAnswer } from "@/lib/engine/gate/check-answer";
import { findInReply } from "@/lib/engine/procedures/read-value";
import { plain } from "@/lib/engine/procedures/reading/found";
import { languages, packs } from "@/lib/language/languages";
import { cancels } from "@/lib/model/basic/cues";
import type { Field } from "@/lib/protocol/parts";

const ASKING_FOR_PERSON = languages.flatMap((language) => packs[language].words.askingForPerson.map(plain));

const localeOf = ({ language, region }: Thread): Locale => ({
  language,
  timeZone: "UTC",
  ...region,
  spoken: language,
  now: new Date(),
});

/** Any words would pass for a text field, so these are looked for first: giving up, a handoff, a question. */
export function isOffScript({ type }: Field, text: string, thread: Thread): boolean {
  const words = plain(text);
  const says = (phrase: string) => words === phrase || (phrase.includes(" ") && ` ${words} `.includes(` ${phrase} `));
  if (cancels({ text, scope: { ...localeOf(thread), values: {} } }) || ASKING_FOR_PERSON.some(says)) return true;
  return type !== "textarea" && (/¿|\?\s*$/.test(text) || thread.givesReason?.(text) === true);
}

/** A field's value in what was typed, read as a procedure's question reads it: «mañana», «la segunda», «1.500». */
export function readAnswer(field: Field, text: string, thread: Thread): string | number | undefined {
  const { type, name, label, options } = field;
  if (type === "file") return undefined;
  const expect = type === "select" ? "choice" : type === "textarea" ? "text" : type;
  const found = findInReply({ expect, options, question: label }, text, localeOf(thread));
  const fields = [{ ...field, when: undefined }];
  const card = { type: "action", id: "", status: "pending", kind: "form", message: "", fields } as const;
  const { value } = checkAnswer(card, { [name]: found?.value });
  return new Map(Object.entries(value ?? {})).get(name);
}

/** A value as people read it. */
export function writeAnswer({ type, options }: Field, value: string | number, thread: Thread): string {
  if (value === "") return "—";
  if (type === "file") return wordsFor(thread).attached;
  if (type === "date")
    return new Date(value).toLocaleDateString(thread.language, { dateStyle: "long", timeZone: "UTC" });
  return options?.find((option) => option.value === value)?.label ?? String(value);
}
