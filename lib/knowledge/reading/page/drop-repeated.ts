import { createHash } from "node:crypto";
import type { Block, Reading } from "@/lib/knowledge/reading/block";
import { oneLine } from "@/lib/language/text";
import { isPrice, isStock } from "./words";

/** Plain JSON. `isProduct` says that the page is about one thing with a price. */
export type PageReading = Reading & { url?: string; isProduct?: boolean };

/** On this many pages a block is the site's, however large that is, so new pages do not change the others. */
const ENOUGH_PAGES = 10;
/** Up to this length, a line amid a page's own text is a label or a value: "Duration", "In stock". */
const MAX_LABEL = 60;

const fingerprintOf = ({ kind, text }: Block) =>
  createHash("sha1")
    .update(`${kind} ${oneLine(text)}`)
    .digest()
    .readUIntBE(0, 6);

/** The shortest address is the home page's, or the nearest to it. */
const comesFirst = (a: string, b: string) => (a.length === b.length ? a < b : a.length < b.length);
const addressOf = ({ url, title }: PageReading) => url ?? title ?? "";
const enoughOf = (pages: number) => Math.min(Math.ceil(pages * 0.75), ENOUGH_PAGES);

/** A repeated heading stays over whatever stays under it. */
function keepHeadings(blocks: Block[], stays: boolean[]): void {
  /** A heading of a level below this has something under it. */
  let needed = 0;
  for (const [index, block] of [...blocks.entries()].reverse()) {
    if (block.kind === "heading") stays[index] ||= block.level < needed;
    if (stays[index]) needed = block.kind === "heading" ? block.level : Number.POSITIVE_INFINITY;
  }
}

/**
 * Finds what a site's pages repeat without holding them: `add` every page, then `drop` from each. A repeated block stays
 * on one page, so the site loses nothing. The order of the pages does not matter.
 */
export class Repeats {
  /** `others` counts the pages that are not a product's. */
  private readonly blocks = new Map<number, { pages: number; others: number; keeper: string }>();
  private readonly total = { pages: 0, others: 0 };

  add(reading: PageReading): void {
    const address = addressOf(reading);
    const count = (seen: { pages: number; others: number }) => {
      seen.pages++;
      if (!reading.isProduct) seen.others++;
    };
    count(this.total);
    // A row names what it is about, so it is never the site's frame.
    for (const fingerprint of new Set(reading.blocks.filter(({ kind }) => kind !== "row").map(fingerprintOf))) {
      const seen = this.blocks.get(fingerprint) ?? { pages: 0, others: 0, keeper: address };
      if (comesFirst(address, seen.keeper)) seen.keeper = address;
      count(seen);
      this.blocks.set(fingerprint, seen);
    }
  }

  drop<Page extends PageReading>(reading: Page): Page {
    const { blocks } = reading;
    const isOwn = blocks.map((block) => !this.belongsElsewhere(block, reading));
    const [first, last] = [isOwn.indexOf(true), isOwn.lastIndexOf(true)];
    const stays = blocks.map(({ kind, text }, index) => {
      if (isOwn[index]) return true;
      if (kind === "heading" || text.length > MAX_LABEL || first < 0 || index < first) return false;
      return isPrice(text) || isStock(text) || (index < last && Boolean(isOwn[index - 1] || isOwn[index + 1]));
    });
    keepHeadings(blocks, stays);
    return { ...reading, blocks: blocks.filter((_, index) => stays[index]) };
  }

  private belongsElsewhere(block: Block, reading: PageReading): boolean {
    const seen = this.blocks.get(fingerprintOf(block));
    if (!seen || seen.keeper === addressOf(reading) || seen.pages < Math.max(enoughOf(this.total.pages), 2))
      return false;
    // What only products repeat, such as a shipping note, is part of each.
    return !reading.isProduct || seen.others >= Math.max(enoughOf(this.total.others), 1);
  }
}
