import type { Block } from "@/lib/knowledge/reading/block";

export type Passage = { text: string; isRow: boolean };

const MAX_LENGTH = 2000;
const MAX_LEAD_IN = 400;
const MAX_HEADING = 200;

/** Without what cannot be seen or stored, and with one spelling for each accented letter. */
export const tidy = (text: string): string =>
  text
    .toWellFormed()
    .normalize("NFC")
    .replace(/[^\S\n]+/g, " ")
    .replace(/(?!\n)[\p{Cc}\u00ad\u200b\u200e\u200f\u2060\ufeff]/gu, "")
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();

/** Pieces of about the same length, each ending at a line, or else a sentence, or else a word. */
function split(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > MAX_LENGTH) {
    const left = text.length - start;
    const window = text.slice(start, start + Math.ceil(left / Math.ceil(left / (MAX_LENGTH * 0.9))));
    const ends = [/\n(?![\s\S]*\n)/, /[.!?] (?![\s\S]*[.!?] )/, / (?![\s\S]* )/].map((end) => window.search(end) + 1);
    const length = ends.find((end) => end > window.length / 2) ?? window.length;
    pieces.push(window.slice(0, length).trim().toWellFormed());
    start += length;
  }
  return [...pieces, text.slice(start).trim().toWellFormed()];
}

/** A question, a label or a list's introduction, which means little without what follows. */
const leadsIn = (text: string) => /[:?][*_]*$/.test(text) || (text.length < 80 && !/[.!…]["”»)*_]*$/.test(text));

/** A passage is a paragraph under its nearest two headings, or a row under three. The blocks must be tidy. */
export function toPassages(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  let headings: { level: number; text: string }[] = [];
  let isHeadingUsed = true;
  let pending = "";

  function add(text: string, isRow = false) {
    const above = headings
      .slice(isRow ? -3 : -2)
      .map((heading) => heading.text)
      .join(" › ");
    passages.push({ text: [above, text].filter(Boolean).join("\n"), isRow });
    isHeadingUsed = true;
  }
  function flush() {
    if (pending) for (const piece of split(pending)) add(piece);
    pending = "";
  }

  for (const block of blocks) {
    if (block.kind === "row") {
      flush();
      add(block.text, true);
    } else if (block.kind === "heading" && block.text.length <= MAX_HEADING) {
      flush();
      // Pages put things such as a price in a heading with nothing under it.
      if (!isHeadingUsed && headings.some(({ level }) => level >= block.level)) add("");
      headings = [...headings.filter(({ level }) => level < block.level), block];
      isHeadingUsed = false;
    } else {
      if (block.text.endsWith("?") && !pending.endsWith("?")) flush();
      pending = pending ? `${pending}\n${block.text}` : block.text;
      if (!leadsIn(block.text) || pending.length > MAX_LEAD_IN) flush();
    }
  }
  flush();
  if (!isHeadingUsed) add("");
  return passages;
}
