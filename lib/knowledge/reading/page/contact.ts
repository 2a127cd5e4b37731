import type { Block } from "@/lib/knowledge/reading/block";
import type { SiteWords } from "@/lib/language/pack";
import { plainText, wordsOf } from "@/lib/language/text";
import { describeHours, speaksOfHours } from "./opening-hours";

import type { SiteFacts } from "./site-facts";
import { anyOf, comparable, isControl, isOneOf, startsWithOneOf } from "./words";

export type Contact = Pick<SiteFacts, "address" | "phone" | "email" | "hours">;

const MAX_LINE = 300;
const MAX_LINES = 60;
const NUMBER = String.raw`\+?(?:(?:\d{1,3}[ -]?)?\(\+?\d{1,4}\)[ .-]?\d|\d[ .-]?\d)(?:[ .-]?\d){5,12}`;
const PHONE = new RegExp(
  String.raw`(?:\b${anyOf("phoneLabels")}\b[^\d+]{0,12}?|(?<![\w.])(?=\+)|\((?=\d{7}))(${NUMBER})`,
);
/** A line or a part of one that is only a number, and no date or span of years or hours. */
const BARE_PHONE = new RegExp(
  String.raw`(?:^|[|·•] )(?!(?:19|20)\d\d-\d{4}$|\d\d?[.-]\d\d?[.-]\d{2,4}$|\d\d?\.\d\d-)(${NUMBER})(?:$| [|·•(])`,
);
const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/i;
const STREET = new RegExp(String.raw`\b${anyOf("streets")}`);
const POSTCODE =
  /\b(?:\d{5}(?:-\d{3})?|\d{4}-\d{3}),? \p{Lu}|\b[A-Z]{2},? \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/u;
const [isAddressLabel, startsAsAddress] = [isOneOf("addressLabels"), startsWithOneOf("addressLabels")];

const phoneIn = (line: string) => PHONE.exec(plainText(line))?.[1];
const anyPhoneIn = (line: string) => phoneIn(line) ?? BARE_PHONE.exec(line)?.[1];
const isAddress = (line: string, above = "") =>
  /\d|s\/n/.test(line) &&
  (STREET.test(plainText(line)) || isAddressLabel(above) || (startsAsAddress(line) && line.includes(":")));

/** The first address, phone and email in a page's frame, or else in its own lines. */
export function contactIn(frame: string[], own: string[]): Contact {
  const lines = [...frame, ...own].filter((line) => line.length <= MAX_LINE && /[\d@]/.test(line));
  const parts = lines.flatMap((line) => line.split(/ [|·•] /));
  return {
    address: parts.find((part) => part.length < 120 && isAddress(part))?.replace(/^[^:\d]{1,20}: |[,.]$/g, ""),
    phone: frame.map(anyPhoneIn).find(Boolean) ?? lines.map(phoneIn).find(Boolean),
    email: lines.map((line) => EMAIL.exec(line)?.[0]).find(Boolean),
  };
}

/** Of the lines of a header or a footer, those that say where and when to find the business, with their labels. */
export function contactLines(all: string[]): string[] {
  const lines = all.filter(({ length }) => length <= MAX_LINE);
  const hours = lines.map(speaksOfHours);
  const isDetail = lines.map((line, index) => {
    // A day with no hour near it is just a word.
    if (hours[index] && [-2, -1, 0, 1].some((step) => hours[index + step] && /\d/.test(lines[index + step] ?? "")))
      return true;
    const isTown = POSTCODE.test(line) && line.length < 80;
    return (
      /[\d@]/.test(line) &&
      (isTown || isAddress(line, lines[index - 1]) || EMAIL.test(line) || anyPhoneIn(line) !== undefined)
    );
  });
  // The line above may name a branch, or be a street that has no such word in it.
  const isLabel = (line: string, index: number) => isDetail[index + 1] && line.length < 40 && !isControl(line);
  return lines.filter((line, index) => isDetail[index] || isLabel(line, index)).slice(0, MAX_LINES);
}

/** One passage with the frame's details, and those of the structured data that the page's text lacks. */
export function contactBlocks(
  lines: string[],
  declared: Contact,
  found: Contact,
  { labels }: SiteWords,
  locale: string,
): Block[] {
  const more = (["address", "phone", "email"] as const).flatMap((key) =>
    declared[key] && !found[key] ? `${labels[key]}: ${declared[key]}` : [],
  );
  if (declared.hours && !found.hours) more.push(`${labels.hours}:`, ...describeHours(declared.hours, locale));
  // A header and a footer often give the same phone, but two days may well have the same hours.
  const keys = lines.map(comparable);
  const once = lines.filter((line, index) => speaksOfHours(line) || keys.indexOf(comparable(line)) === index);
  // Customers ask for "the address", which a footer seldom calls it.
  const isNamed = wordsOf(once.join(" ")).includes(plainText(labels.address));
  const named = (line: string) =>
    line.replace(/(?<=^| [|·•] )[^|·•]+/g, (part) =>
      !isNamed && found.address && part.startsWith(found.address) ? `${labels.address}: ${part}` : part,
    );
  const text = [...once.map(named), ...more].join("\n");
  return text
    ? [
        { kind: "heading", level: 1, text: labels.contact },
        { kind: "paragraph", text },
      ]
    : [];
}
