import type { ParsedResult } from "chrono-node";
import { z } from "zod";
import { localTime } from "@/lib/definition/opening-hours";
import type { Locale } from "@/lib/definition/template/filters";
import { either, plainText } from "@/lib/language/text";
import { inEvery } from "@/lib/language/words";
import { addDays, dateOrder, mentionsIn, simplified } from "./date-mentions";
import { type Sense, senseOf } from "./date-sense";
import { type Found, isNegated, onlyMatch, plain } from "./found";

/** When a question does not say which side of today it means, only a date this close ahead needs no year. */
const NEAR_DAYS = 60;

const ISO_DAY = /\d{4}-\d{2}-\d{2}/g;

const anyOf = (name: "shifts" | "behind" | "ahead" | "or" | "at") => either(inEvery(({ dates }) => dates[name]));
const SHIFTS = new RegExp(String.raw`\b(?:${anyOf("shifts")}|(?:19|20)\d\d)\b`);
const BEHIND = new RegExp(String.raw`\b${anyOf("behind")}\b`);
const AHEAD = new RegExp(String.raw`\b${anyOf("ahead")}\b`);
const AFTER_ANOTHER_DAY = new RegExp(String.raw`\d ${anyOf("or")} $`);
const NUMBER_BUT_NO_TIME = new RegExp(String.raw`^(?!.*(?:\b${anyOf("at")} |:|[ap]\.?m)).*\d`);

const validDay = (day: string) => z.iso.date().safeParse(day).data;
const todayOf = ({ now, timeZone }: Locale) => localTime(now, timeZone).slice(0, 10);
const parsedDay = ({ start }: ParsedResult) => start.date().toLocaleDateString("sv");

function weekdayMeant(mention: ParsedResult, words: string, today: string, sense?: Sense): string | undefined {
  if (/\bweek\b/.test(plain(mention.text))) return parsedDay(mention);
  const ahead = ((mention.start.get("weekday") ?? 0) - new Date(today).getUTCDay() + 7) % 7;
  if (BEHIND.test(words)) return addDays(today, ahead - 7);
  const coming = addDays(today, ahead || 7);
  // On a Tuesday, "next Friday" is this week's to some people and next week's to others.
  if (/\bnext\b/.test(words) && coming !== parsedDay(mention)) return undefined;
  if (AHEAD.test(words)) return coming;
  if (sense === "birth" || (sense === "past" && ahead === 0)) return undefined;
  return addDays(today, sense === "past" ? ahead - 7 : ahead);
}

function hasDoubtfulOrder({ text }: ParsedResult, locale: Locale): boolean {
  const [, first, second] = /(?<![\d/.:-])(\d\d?)[/.-](\d\d?)\b/.exec(text)?.map(Number) ?? [];
  return !dateOrder(locale) && first !== second && Math.max(first ?? 0, second ?? 0) <= 12;
}

/** The day of a mention that has a day and a month. `guess` is a model's year, used when nothing else tells it. */
function dayMeant(mention: ParsedResult, locale: Locale, sense?: Sense, guess?: string): string | undefined {
  if (hasDoubtfulOrder(mention, locale)) return undefined;
  const [today, parsed] = [todayOf(locale), parsedDay(mention)];
  const inYear = (year: number) => `${year}${parsed.slice(4)}`;
  if (mention.start.isCertain("year")) {
    // The parser reads the year of `12/03/45` as 2045.
    const isLastCentury = sense === "birth" && parsed > today && !/\d{4}/.test(mention.text);
    return isLastCentury ? inYear(Number(parsed.slice(0, 4)) - 100) : parsed;
  }
  if (sense === "birth") return undefined;
  const year = Number(today.slice(0, 4));
  if (sense === "past") return validDay(inYear(inYear(year) <= today ? year : year - 1));
  if (!sense && guess) return validDay(inYear(Number(guess)));
  const coming = validDay(inYear(inYear(year) >= today ? year : year + 1));
  return coming && (sense === "future" || coming <= addDays(today, NEAR_DAYS)) ? coming : undefined;
}

/** Whether the mention is only part of what was said of the date: «el viernes 17», "the week after June 3". */
function isPartial(mention: ParsedResult, text: string): boolean {
  const [before, after] = [text.slice(0, mention.index), text.slice(mention.index + mention.text.length)];
  const isRange =
    Boolean(mention.end) || /weekend|weekday/i.test(mention.text) || AFTER_ANOTHER_DAY.test(plainText(before));
  // The parser takes the 17 of «viernes 17» for an hour.
  const hasBareNumber = !mention.start.isCertain("day") && NUMBER_BUT_NO_TIME.test(plainText(mention.text));
  return isRange || hasBareNumber || /^\s*(the )?\d/.test(after) || SHIFTS.test(plain(`${before} ${after}`));
}

/** The one day that a text names beyond doubt. The question's sense supplies a missing year or week. */
export function findDate(written: string, question: string, locale: Locale): Found {
  const today = todayOf(locale);
  const text = simplified(written, today);
  if (text.match(ISO_DAY)) return onlyMatch(text, ISO_DAY, validDay);
  const [mention, ...others] = mentionsIn(text, today, locale);
  if (!mention || others.length > 0 || isPartial(mention, text) || isNegated(text)) return undefined;
  const sense = senseOf(question) ?? senseOf(text);
  const value = mention.start.isCertain("day")
    ? dayMeant(mention, locale, sense)
    : weekdayMeant(mention, plain(text), today, sense);
  return value === undefined ? undefined : { value, alone: plain(mention.text) === plain(text) };
}

/**
 * Models read `03/04` the American way and guess years. When the model's date is one that the customer wrote, the
 * region and the question settle it as they would without a model. Null if it is too doubtful to keep.
 */
export function dateAsWritten(given: unknown, written: string, question: string, locale: Locale): unknown {
  const [year, month, day] = validDay(String(given))?.split("-") ?? [];
  const text = simplified(written, todayOf(locale));
  const dated = mentionsIn(text, todayOf(locale), locale).filter(({ start }) => start.isCertain("day"));
  const [mention, ...others] = dated.filter((found) =>
    [`${month}-${day}`, `${day}-${month}`].includes(parsedDay(found).slice(5)),
  );
  if (!mention || others.length > 0 || isPartial(mention, text)) return given;
  return dayMeant(mention, locale, senseOf(question), year) ?? null;
}
