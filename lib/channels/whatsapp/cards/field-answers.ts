import { type Thread, wordsFor } from "@/lib/channels/whatsapp/state";
import type { Locale } from "@/lib/definition/template/filters";
import { checkAnswer } from "@/lib/engine/gate/check-answer";
import { belowMinimum } from "@/lib/engine/gate/minimum";
import { slotsOfCard } from "@/lib/engine/procedures/card-slots";
import { findInReply } from "@/lib/engine/procedures/read-value";
import { plain } from "@/lib/engine/procedures/reading/found";
import { mayCorrect } from "@/lib/engine/procedures/reading/talk";
import { languages, packs } from "@/lib/language/languages";
import { valuesForForm, wantsTime } from "@/lib/model/basic/booking-details";
import { cancels, onlyGreets } from "@/lib/model/basic/cues";
import { statedText, wantsName } from "@/lib/model/basic/read-values";
import type { ActionPart, Field } from "@/lib/protocol/parts";

const ASKING_FOR_PERSON = languages.flatMap((language) => packs[language].words.askingForPerson.map(plain));
/** At a long-text field, more words than these are its answer, whatever they mention. */
const MAX_CORRECTION_WORDS = 5;

const localeOf = ({ language, region }: Thread): Locale => ({
  language,
  timeZone: "UTC",
  ...region,
  spoken: language,
  now: new Date(),
});

/** Any words would pass for a text field, so these are looked for first: giving up, a handoff, a question. */
export function isOffScript(field: Field | undefined, text: string, thread: Thread): boolean {
  const words = plain(text);
  const says = (phrase: string) => words === phrase || (phrase.includes(" ") && ` ${words} `.includes(` ${phrase} `));
  if (cancels({ text, scope: { ...localeOf(thread), values: {} } }) || ASKING_FOR_PERSON.some(says)) return true;
  return field?.type !== "textarea" && (/¿|\?\s*$/.test(text) || thread.givesReason?.(text) === true);
}

export type Values = Record<string, string | number>;

export const isFreeText = ({ type }: Field) => type === "text" || type === "textarea";

function formOf(asked: Field[]): ActionPart {
  const fields = asked.map((field) => ({ ...field, when: undefined }));
  return { type: "action", id: "", status: "pending", kind: "form", message: "", fields };
}

const slotsOf = (fields: Field[]) => slotsOfCard(formOf(fields), "");
const validIn = (fields: Field[], given: object) => (checkAnswer(formOf(fields), given).value ?? {}) as Values;

/** The values that the words tell by their look or by naming them, and not by what was asked: «somos 4», «a las 9». */
export const statedIn = (fields: Field[], text: string, thread: Thread): Values =>
  validIn(fields, valuesForForm(slotsOf(fields), text, localeOf(thread)));

function valueIn(field: Field, text: string, thread: Thread): unknown {
  const [slot] = slotsOf([field]);
  if (!slot || (wantsName(slot) && onlyGreets(text))) return undefined;
  // The rest of "at 8, or else later" is for the team to read.
  if (isFreeText(field)) return wantsName(slot) ? (statedText(slot, text, true) ?? text) : text;
  return findInReply(slot, text, localeOf(thread))?.value ?? valuesForForm([slot], text, localeOf(thread))[field.name];
}

/** A field's value in what was typed, read as a procedure's question reads it: «mañana», «la segunda», «1.500». */
export const readAnswer = (field: Field, text: string, thread: Thread): string | number | undefined =>
  new Map(Object.entries(validIn([field], { [field.name]: valueIn(field, text, thread) }))).get(field.name);

/** What to say of a number or a day that was understood, but is too low. */
export function whyTooLow(field: Field, text: string, thread: Thread): string | undefined {
  const value = valueIn(field, text, thread);
  return value === undefined ? undefined : belowMinimum(value, field.min)?.[thread.language];
}

/**
 * What the words give to fields besides the one that is asked. Only a correction replaces an answer. Free text may
 * hold anything («Avenida 9 de Julio»), so it gives nothing else unless it corrects, or a time is asked for.
 */
export function forOtherFields(fields: Field[], open: Field | undefined, values: Values, text: string, thread: Thread) {
  const corrects =
    mayCorrect(text) && (open?.type !== "textarea" || plain(text).split(" ").length <= MAX_CORRECTION_WORDS);
  if (!corrects && (!open || (isFreeText(open) && !slotsOf([open]).some(wantsTime)))) return {};
  const own = open && !isFreeText(open) ? readAnswer(open, text, thread) : undefined;
  const isNews = ([name, value]: [string, unknown]) =>
    name !== open?.name && (Object.hasOwn(values, name) ? corrects : value !== own);
  return Object.fromEntries(Object.entries(statedIn(fields, text, thread)).filter(isNews));
}

/** A value as people read it. */
export function writeAnswer({ type, options }: Field, value: string | number, thread: Thread): string {
  if (value === "") return "—";
  if (type === "file") return wordsFor(thread).attached;
  if (type === "date")
    return new Date(value).toLocaleDateString(thread.language, { dateStyle: "long", timeZone: "UTC" });
  return options?.find((option) => option.value === value)?.label ?? String(value);
}
