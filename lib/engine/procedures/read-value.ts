import { en, es } from "chrono-node";
import { z } from "zod";
import { localTime } from "@/lib/definition/opening-hours";
import type { StepOf } from "@/lib/definition/schema/procedure";
import { type Locale, numberLocale } from "@/lib/definition/template/filters";
import { fillerWords, wordsOf } from "@/lib/definition/words";
import type { Option } from "@/lib/protocol/parts";

export type Expectation = { expect: NonNullable<StepOf<"ask">["expect"]>; options?: Option[] };

export const expectOf = ({ expect, options }: StepOf<"ask">) => expect ?? (options ? "choice" : "text");

/** A value found in a text, and whether the text holds nothing else. */
type Found = { value: unknown; alone: boolean } | undefined;

const plain = (text: string) => wordsOf(text).join(" ");

function onlyMatch(text: string, pattern: RegExp, read: (match: string) => unknown): Found {
  const [match, ...others] = text.match(pattern) ?? [];
  const value = match !== undefined && others.length === 0 ? read(match) : undefined;
  return value === undefined ? undefined : { value, alone: plain(match ?? "") === plain(text) };
}

function readNumber(digits: string, locale: Locale): number | undefined {
  const [, whole = "", mark = "", fraction = ""] = /^(.*?)(?:([.,])(\d+))?$/.exec(digits) ?? [];
  // In `1.234` or `1,234` only local custom can tell a thousand from a fraction.
  const groupsThousands = /^-?[1-9]\d{0,2}$/.test(whole)
    ? !(0.5).toLocaleString(numberLocale(locale)).includes(mark)
    : whole.includes(mark);
  const isGroup = fraction.length === 3 && groupsThousands;
  const integer = isGroup ? whole + mark + fraction : whole;
  if (!/^-?(\d+|\d{1,3}([.,]\d{3})+)$/.test(integer)) return undefined;
  const number = Number(`${integer.replace(/[.,]/g, "")}.${isGroup ? 0 : fraction || 0}`);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

/** The parser reads every «mañana» as tomorrow. */
const withOneTomorrow = (text: string) =>
  text
    .replace(/\b(?:(?:por|en|de|a) )?la mañana/gi, "")
    .replace(/\besta mañana/gi, "hoy")
    .replace(/\bpasado mañana/gi, "en 2 días");

function findDate(written: string, { language, now, timeZone }: Locale): Found {
  const text = withOneTomorrow(written);
  const iso = onlyMatch(text, /\d{4}-\d{2}-\d{2}/g, (match) => z.iso.date().safeParse(match).data);
  if (iso || /\d{4}-\d{2}-\d{2}/.test(text)) return iso;
  // Noon of the agent's today, on the process's clock, which is the one that the parser counts days on.
  const today = new Date(`${localTime(now, timeZone).slice(0, 10)}T12:00`);
  const [found, ...others] = { es, en }[language].parse(text, today, { forwardDate: true });
  if (!found || others.length > 0 || !(found.start.isCertain("day") || found.start.isCertain("weekday")))
    return undefined;
  return { value: found.start.date().toLocaleDateString("sv"), alone: plain(found.text) === plain(text) };
}

const YES = /^(si|yes|yeah|yep|true|ok|okay|vale|dale|claro|correcto|sure|de acuerdo|por supuesto|of course)\b/;
const NO = /^(no|nope|false|nunca|tampoco)\b(?! (se|lo se|estoy segur|idea))/;
const COURTESY = /\b(por favor|porfa|(muchas )?gracias|please|thanks|thank you)\b/g;

function findBoolean(text: string): Found {
  const words = plain(text);
  const match = (YES.exec(words) ?? NO.exec(words))?.[0];
  // «Claro que no» begins like a yes.
  if (YES.test(words) && /\b(no|not)\b/.test(words)) return undefined;
  return match === undefined
    ? undefined
    : { value: YES.test(words), alone: match === words.replace(COURTESY, "").trim() };
}

/** The customer sees a numbered list of labels, so their «2» is the second one even if another's value is 2. */
function findOption(text: string, options: Option[] = [], isListed = false): Found {
  const words = plain(text);
  const position = /^(?:(?:el|la|the) )?(?:(?:opcion|numero|option|number) )?(\d+)$/.exec(words)?.[1];
  const byLabel = (wanted?: string) => options.find(({ label }) => wanted && plain(label) === wanted);
  const exact =
    (isListed ? (byLabel(position) ?? options[Number(position) - 1]) : undefined) ??
    options.find(({ value }) => value === text) ??
    byLabel(words) ??
    options.find(({ value }) => words && plain(value) === words);
  if (exact) return { value: exact.value, alone: true };

  const said = wordsOf(text).filter((word) => !fillerWords.has(word));
  const overlaps = options.map((option) => {
    const own = wordsOf(`${option.label} ${option.value}`);
    // «Order 555» is not «Order 123», however much else they share.
    if (said.some((word) => /\d/.test(word) && !own.includes(word))) return 0;
    return said.filter((word) => own.includes(word)).length;
  });
  const best = Math.max(0, ...overlaps);
  const [only, ...tied] = options.filter((_, index) => best > 0 && overlaps[index] === best);
  return only && tied.length === 0 ? { value: only.value, alone: false } : undefined;
}

const emailSchema = z.email({ pattern: z.regexes.html5Email }).max(320);

/** The typed answer in a reply to the question on the customer's screen, whose options are numbered. */
export function findInReply(open: Expectation, text: string, locale: Locale): Found {
  return open.expect === "choice" ? findOption(text, open.options, true) : findValue(open, text, locale);
}

/** The typed answer in a customer's words, or in what a model made of them. */
export function findValue({ expect, options }: Expectation, given: unknown, locale: Locale): Found {
  if (typeof given === "number" && expect === "number") return { value: given, alone: true };
  const text = ["string", "number", "boolean"].includes(typeof given) ? String(given).trim() : "";
  if (!text) return undefined;
  switch (expect) {
    case "text":
      // Free text can always be something other than an answer.
      return { value: text, alone: false };
    case "email":
      return onlyMatch(
        text,
        /(?<![^\s<(«",;:])[^\s<(«",;:@]+@[\w-]+(\.[\w-]+)+/g,
        (match) => emailSchema.safeParse(match).data,
      );
    case "number":
      return onlyMatch(text, /(?<!\w)-?\d+([.,]\d+)*|\d+/g, (match) => readNumber(match, locale));
    case "date":
      return findDate(text, locale);
    case "boolean":
      return findBoolean(text);
    case "choice":
      return findOption(text, options);
  }
}
