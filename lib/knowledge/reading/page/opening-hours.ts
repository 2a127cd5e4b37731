import { type OpeningHours, weekdays } from "@/lib/definition/schema/handoff";
import { either, plainText } from "@/lib/language/text";
import { inEvery } from "@/lib/language/words";
import { listOf, type Thing, termOf, textOf, thingsIn } from "./structured-data";
import { anyOf } from "./words";

/** In minutes from the start of its day, where Monday is 0. One that passes midnight ends before it starts. */
type Shift = { day: number; from: number; to: number };
type Span = Omit<Shift, "day">;
type Token = { days: number[] } | { span: Span } | { closed: true };

const DAY = 24 * 60;
const NOON = 12 * 60;
const MAX_LINE = 300;

const DAYS = weekdays.map((_, day) => either(inEvery(({ site }) => site.days[day] ?? "")));
const IS_DAY = DAYS.map((source) => new RegExp(`^${source}$`));
const ANY_DAY = `(?:${DAYS.join("|")})`;
const UNTIL = `(?: ?- ?| ${anyOf("until")} )`;
const [MORNING, AFTERNOON] = [anyOf("morning"), anyOf("afternoon")];
const TIME = String.raw`(?:\d\d?(?:[:.h][0-5]\d)?(?: ?${anyOf("hourMarks")}\b\.?)?(?: ?(?:${MORNING}|${AFTERNOON})(?![a-z]))?|${anyOf("noon")}|${anyOf("midnight")})`;
const TOKEN = new RegExp(
  [
    String.raw`(?<![\d$.,/+-])(?<from>${TIME})${UNTIL}(?<to>${TIME})(?!\d|[.,/-]\d| ?[%€$])`,
    String.raw`\b(?:(?<first>${ANY_DAY})(?:\.?${UNTIL}(?<last>${ANY_DAY}))?`,
    ...(["workdays", "weekends", "everyDay", "closed"] as const).map((name) => `(?<${name}>${anyOf(name)})`),
    String.raw`(?<allDay>${anyOf("allDay")}))\b`,
  ].join("|"),
  "g",
);
const [IS_MORNING, IS_AFTERNOON] = [new RegExp(`${MORNING}$`), new RegExp(`${AFTERNOON}$`)];
const MONTH = either(inEvery(({ prices }) => plainText(prices.months)));
/** After a weekday: «sábado 12 de marzo», "Saturday, March 12". */
const IS_DATE = new RegExp(String.raw`^,? (?:\d\d?(?:\w\w)? (?:\w\w )?${MONTH}|${MONTH} \d|\d\d?/\d)`);
const IS_QUANTITY = new RegExp(String.raw`^ ${anyOf("quantities")}\b`);
const IS_NOON = new RegExp(anyOf("noon"));

function daysFrom(first: number, last: number): number[] {
  return first < 0 || last < 0
    ? []
    : Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
}

function minutesIn(time: string): number {
  const [, hour, minute = 0] = /^(\d+)(?:[:.h](\d\d))?/.exec(time) ?? [];
  if (!hour) return IS_NOON.test(time) ? NOON : DAY;
  const minutes = Number(hour) * 60 + Number(minute);
  if (IS_MORNING.test(time)) return minutes % NOON;
  return IS_AFTERNOON.test(time) ? (minutes % NOON) + NOON : minutes;
}

/** People leave out what is obvious: «de 4 a 7» is in the afternoon, and so is the 5 of "5-10pm". */
function spanOf(start: string, end: string): Span | undefined {
  const isLoose = (time: string) =>
    /^[1-9](?!\d)|^1[01]/.test(time) && !IS_MORNING.test(time) && !IS_AFTERNOON.test(time);
  let [from, to] = [minutesIn(start), minutesIn(end)];
  if (isLoose(start) && (IS_AFTERNOON.test(end) ? from + NOON < to : from < 5 * 60 && isLoose(end))) from += NOON;
  // Twelve at night is written as twelve in the afternoon is.
  if (to === NOON && from >= NOON) to = DAY;
  if (isLoose(end) && to <= from && to + NOON > from && from < 18 * 60) to += NOON;
  return from < DAY && to <= DAY && from !== to ? { from, to } : undefined;
}

function tokensIn(line: string): Token[] {
  const text = line.length > MAX_LINE ? "" : plainText(line).replace(/\p{Pd}/gu, "-");
  const dayOf = (word = "") => IS_DAY.findIndex((pattern) => pattern.test(word));
  const tokens = [...text.matchAll(TOKEN)].flatMap(({ 0: found, index, groups = {} }): Token[] => {
    const { from, to, first, last = first, workdays, weekends, closed, allDay } = groups;
    const span = from && to ? spanOf(from, to) : allDay && { from: 0, to: DAY };
    if (from || allDay) return span && !IS_QUANTITY.test(text.slice(index + found.length)) ? [{ span }] : [];
    if (closed) return [{ closed: true }];
    if (first && IS_DATE.test(text.slice(index + found.length))) return [];
    return [{ days: first ? daysFrom(dayOf(first), dayOf(last)) : daysFrom(weekends ? 5 : 0, workdays ? 4 : 6) }];
  });
  // «De 9 a 18, de lunes a viernes» says the same the other way round.
  return "span" in (tokens[0] ?? {}) && "days" in (tokens.at(-1) ?? {}) ? daysFirst(tokens) : tokens;
}

function daysFirst(tokens: Token[]): Token[] {
  const groups: Token[][] = [];
  for (const [index, token] of tokens.entries()) {
    if (index === 0 || (!("days" in token) && "days" in (tokens[index - 1] ?? {}))) groups.push([]);
    groups.at(-1)?.push(token);
  }
  return groups.flatMap((group) => group.toSorted((a, b) => Number("days" in b) - Number("days" in a)));
}

function shiftsOf(tokens: Token[]): Shift[] {
  const shifts: Shift[] = [];
  const closed = new Set<number>();
  let days = new Set<number>();
  let [isAnswered, isClosing] = [true, false];
  for (const token of tokens) {
    if ("days" in token) {
      if (isClosing) for (const day of token.days) closed.add(day);
      else [days, isAnswered] = [new Set([...(isAnswered ? [] : days), ...token.days]), false];
    } else if ("span" in token) {
      for (const day of days) shifts.push({ day, ...token.span });
      [isAnswered, isClosing] = [true, false];
    } else if (isAnswered || days.size === 7) {
      isClosing = true;
    } else {
      for (const day of days) closed.add(day);
      [days, isAnswered] = [new Set(), true];
    }
  }
  return shifts.filter(({ day }) => !closed.has(day));
}

const clockOf = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

/** Cuts shifts at midnight and joins those that overlap, as a definition needs. */
function toHours(shifts: Shift[]): OpeningHours | undefined {
  const pieces = shifts
    .flatMap(({ day, from, to }) =>
      to > from
        ? [{ day, from, to }]
        : [
            { day, from, to: DAY },
            { day: (day + 1) % 7, from: 0, to },
          ],
    )
    .filter(({ from, to }) => from < to)
    .sort((a, b) => a.day - b.day || a.from - b.from);
  const joined: Shift[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.day === piece.day && piece.from <= last.to) last.to = Math.max(last.to, piece.to);
    else joined.push(piece);
  }
  const weekly = joined.map(({ day, from, to }) => ({
    day: weekdays[day] ?? "mon",
    from: clockOf(from),
    to: clockOf(to),
  }));
  return weekly.length > 0 && weekly.length <= 50 ? { weekly, holidays: [] } : undefined;
}

/** Whether a line names days, hours or a closing. */
export const speaksOfHours = (line: string): boolean => tokensIn(line).length > 0;

/** The fullest timetable among the lines. One for a single day is more likely an event's. */
export function hoursInText(lines: string[]): OpeningHours | undefined {
  const runs: Token[][] = [[]];
  for (const tokens of lines.map(tokensIn)) {
    if (tokens.length > 0) runs.at(-1)?.push(...tokens);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  const daysIn = (shifts: Shift[]) => new Set(shifts.map(({ day }) => day)).size;
  const best = runs.map(shiftsOf).reduce((a, b) => (daysIn(b) > daysIn(a) ? b : a));
  return daysIn(best) > 1 ? toHours(best) : undefined;
}

const dayNamed = (name: string) =>
  weekdays.findIndex((day) => name.length > 1 && day.startsWith(name.slice(0, 2).toLowerCase()));

/** From schema.org's two forms. Hours for certain dates are a holiday's. */
export function hoursInData({ openingHours, openingHoursSpecification }: Thing): OpeningHours | undefined {
  const specified = thingsIn(openingHoursSpecification)
    .slice(0, 50)
    .flatMap(({ dayOfWeek, opens, closes, validThrough }) => {
      const [from = Number.NaN, to = Number.NaN] = [opens, closes].map((time) =>
        /^\d/.test(textOf(time)) ? minutesIn(textOf(time)) : Number.NaN,
      );
      if (validThrough || !(from < DAY && to <= DAY) || from === to) return [];
      const days = listOf(dayOfWeek)
        .slice(0, 8)
        .map((day) => dayNamed(termOf(day)));
      return days.filter((day) => day >= 0).map((day) => ({ day, from, to: to === DAY - 1 ? DAY : to }));
    });
  const spelled = (text: string) =>
    text.replace(/\b(?:Mo|Tu|We|Th|Fr|Sa|Su)\b/g, (name) => weekdays[dayNamed(name)] ?? name);
  const written = listOf(openingHours)
    .slice(0, 50)
    .flatMap((line) => tokensIn(spelled(textOf(line))));
  return toHours(specified) ?? toHours(shiftsOf(written));
}

/** A line for each set of days with the same hours, as `locale` names them. */
export function describeHours({ weekly }: OpeningHours, locale: string, weekday: "long" | "short" = "long"): string[] {
  const names = new Intl.DateTimeFormat(locale, { weekday, timeZone: "UTC" });
  const days = new Map<string, string[]>();
  for (const [index, day] of weekdays.entries()) {
    const shifts = weekly.flatMap((shift) => (shift.day === day ? `${shift.from}–${shift.to}` : [])).join(", ");
    // The year 2024 began on a Monday.
    if (shifts) days.set(shifts, [...(days.get(shifts) ?? []), names.format(Date.UTC(2024, 0, 1 + index))]);
  }
  return [...days].map(([shifts, named]) => `${named.join(", ")}: ${shifts}`);
}
