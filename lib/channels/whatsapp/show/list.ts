import { type Choice, MAX, type Prompt } from "@/lib/channels/whatsapp/payload";
import { type Thread, wordsFor } from "@/lib/channels/whatsapp/state";
import { type Tap, tapId } from "@/lib/channels/whatsapp/taps";
import { oneLine } from "@/lib/language/text";
import type { Option } from "@/lib/protocol/parts";
import { paragraphs, shorten } from "./fit";
import { plain } from "./markup";

type Item = Omit<Option, "value">;

const TICK = "✓ ";

/** How much of a long label's end is kept: the least that tells the labels apart. */
const TAILS = [9, 13, 17] as const;

export const choice = (tap: Tap, title: string): Choice => ({ id: tapId(tap), title: shorten(title, MAX.button) });

export const inFull = ({ label, description }: Item) => [label, description].filter(Boolean).join(" — ");

/** Whether the labels can be titles as they are, each different from the rest. */
export function areTitles(labels: string[], max: number): boolean {
  const titles = labels.map(oneLine);
  return new Set(titles).size === titles.length && titles.every((title) => title && title.length <= max);
}

/** Shortens a label in the middle, since similar ones tend to differ at the end: «1 de enero de… 16:00». */
function abridge(label: string, max: number, tail: number): string {
  const text = oneLine(label);
  if (text.length <= max) return text;
  const time = / \d\d?:\d\d.{0,6}$/.exec(text)?.[0] ?? "";
  const end = / .+$/.exec(text.slice(-Math.max(tail, time.length)))?.[0] ?? "";
  const start = /^.+(?= )/.exec(text.slice(0, max - end.length))?.[0];
  return start ? `${start}…${end}` : shorten(text, max - end.length) + end;
}

type List = {
  text: string;
  options: Item[];
  /** Whose the rows are, and what tapping an option does. */
  tap: Tap;
  /** The page that holds the option at this place is shown. */
  at?: number;
  ticked?: number[];
  /** Rows on every page, ahead of the options. */
  first?: Choice[];
  /** Rows on every page, after them, unless they alone would call for a second page. */
  last?: Choice[];
};

/** One page of options. Titles that would be alike are numbered, and the row or the text has each label whole. */
export function listOf(thread: Thread, { text, options, tap, at = 0, ticked, first = [], last = [] }: List): Prompt {
  const words = wordsFor(thread);
  const room = MAX.rows - first.length;
  const size = options.length <= room ? room : room - last.length - 1;
  const start = at < options.length ? at - (at % size) : 0;
  const next = start + size < options.length ? start + size : 0;
  const width = MAX.row - (ticked ? TICK.length : 0);
  const titlesWith = (tail: number) => options.map(({ label }) => abridge(label, width, tail));
  const tail = TAILS.find((one) => areTitles(titlesWith(one), width));

  const page = options.slice(start, start + size).map((option, index) => {
    const place = start + index;
    const isTicked = ticked?.includes(place);
    const number = tail ? "" : `${place + 1}. `;
    const label = abridge(option.label, width - number.length, tail ?? TAILS[0]);
    const description = oneLine(label === oneLine(option.label) ? (option.description ?? "") : inFull(option));
    const row: Choice = {
      id: tapId({ ...tap, ...(isTicked && { verb: "drop" }), value: place }),
      title: `${isTicked ? TICK : ""}${number}${label}`.trim(),
      ...(description && { description: shorten(description, MAX.description) }),
    };
    return { row, spelled: description.length > MAX.description && `${number || "- "}${plain(inFull(option))}` };
  });
  const turn = {
    ...choice({ ...tap, verb: "page", value: next }, next ? words.moreOptions : words.firstOptions),
    description: words.range({ from: next + 1, to: Math.min(next + size, options.length), count: options.length }),
  };
  const rows = [...first, ...page.map(({ row }) => row), ...(options.length > size ? [turn] : []), ...last];
  const spelled = page.flatMap((one) => one.spelled || []).join("\n");
  return { type: "list", text: paragraphs(text, spelled), button: words.seeOptions, choices: rows.slice(0, MAX.rows) };
}
