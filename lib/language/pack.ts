import type * as chrono from "chrono-node";
import type { demo } from "./en/demo";
import type { gaps } from "./en/gaps";
import type { mail } from "./en/mail";
import type { numbers } from "./en/numbers";
import type { phrases } from "./en/phrases";
import type { prices } from "./en/prices";
import type { site } from "./en/site";
import type { tables } from "./en/tables";
import type { words } from "./en/words";
import type { Grammar } from "./grammar";

// The English pack is the model for the others: its files say what each entry is for.
export type Phrases = typeof phrases;
export type Words = typeof words;
export type NumberWords = typeof numbers;
export type PriceWords = typeof prices;
export type TableWords = typeof tables;
export type MailWords = typeof mail;
export type GapWords = typeof gaps;
export type SiteWords = typeof site;
export type DemoText = typeof demo;

/** A currency's code, or a name that several share. */
export type CurrencyName =
  | "MXN"
  | "ARS"
  | "CLP"
  | "COP"
  | "UYU"
  | "DOP"
  | "CAD"
  | "AUD"
  | "USD"
  | "BRL"
  | "NIO"
  | "EUR"
  | "GBP"
  | "PEN"
  | "GTQ"
  | "HNL"
  | "CRC"
  | "PYG"
  | "PAB"
  | "yen"
  | "rupee"
  | "franc"
  | "bolivar"
  | "peso"
  | "dollar";

/** How dates are written. Each list holds patterns separated by white space, with `_` for a space. */
export type Dates = {
  /** Whether `03/04` is the third of April wherever the language is spoken. */
  isDayFirst: boolean;
  /** It is handed the library, so that a page that loads a pack does not load that too. */
  parser(library: typeof chrono, isMonthFirst: boolean): chrono.Chrono;
  /** Rewrites what the parser would misread. `inDays` gives the ISO day that far from today. */
  simplify(text: string, inDays: (days: number) => string, year: number): string;
  /** Beside a date, these make it another day or a span of days. Without accents, like the next four. */
  shifts: string;
  behind: string;
  ahead: string;
  /** Joins two days, as in "3 or 4 June". */
  or: string;
  /** Comes before a time of day. */
  at: string;
  /** What tells whether a question is about a birthday, the past or the future. With accents. */
  birth: string;
  pastVerbs: string;
  futureVerbs: string;
  pastNouns: string;
  futureNouns: string;
};

/** All that the engine knows of a language. Loading one must cost next to nothing, since the dashboard does. */
export type Pack = {
  englishName: string;
  /** The server's catalogues, whose keys are checked where they are read. */
  texts: object;
  /** Languages of one family spell so many words alike that each would misread the other's texts. */
  family: string;
  phrases: Phrases;
  words: Words;
  dates: Dates;
  /** The Snowball stem of a word that is in lower case and has no accents. */
  stem(word: string): string;
  /** Called once, by the claims check, since it builds many patterns. */
  claims(): Grammar;
  numbers: NumberWords;
  prices: PriceWords;
  tables: TableWords;
  mail: MailWords;
  gaps: GapWords;
  site: SiteWords;
  /** Loaded only where the demo is served. */
  demo(): Promise<{ demo: DemoText }>;
};
