import { EXCERPT_CHARACTERS, MAX_CHARACTERS, MAX_PASSAGES, MAX_TITLE } from "@/lib/knowledge/bounds";
import type { Extracted } from "@/lib/knowledge/portable";
import type { Block, Reading } from "@/lib/knowledge/reading/block";
import { refusals, Unreadable } from "@/lib/knowledge/reading/refusals";
import { packPostings, posting } from "@/lib/knowledge/search/postings";
import { termsOf } from "@/lib/knowledge/search/terms";
import type { StoredText } from "@/lib/language/texts";
import { type Passage, tidy, toPassages } from "./to-passages";

export type Index = {
  summary: {
    title: string;
    excerpt: string;
    characters: number;
    passages: number;
    words: number;
    warning?: StoredText;
  };
  /** Rows as JSON, in batches small enough to insert without holding anything else up. */
  batches: { passages: string[]; terms: string[] };
};

/** `typed` is the text as its author wrote it, kept so that they can edit it. */
export type IndexOptions = { title: string; usePageTitle?: boolean; typed?: string };

const BATCH_ROWS = 400;
const BATCH_CHARACTERS = 100_000;

function toBatches(rows: object[]): string[] {
  const batches: string[][] = [];
  let length = 0;
  for (const row of rows.map((each) => JSON.stringify(each))) {
    const last = batches.at(-1);
    if (last && last.length < BATCH_ROWS && length < BATCH_CHARACTERS) last.push(row);
    else {
      batches.push([row]);
      length = 0;
    }
    length += row.length;
  }
  return batches.map((batch) => `[${batch.join()}]`);
}

/** The title counts in every passage: «Returns» may be all that says what a paragraph is about. */
function invert(passages: Passage[], title: string) {
  const postings = new Map<string, number[]>();
  const titleWords = termsOf(title);
  let words = 0;
  for (const [position, { text, isRow }] of passages.entries()) {
    const own = termsOf(text, { keepLetters: isRow });
    const counts = new Map<string, number>();
    for (const term of [...titleWords, ...own].flat()) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count] of counts) {
      const list = postings.get(term) ?? [];
      list.push(posting(position, count, own.length + 1));
      postings.set(term, list);
    }
    words += own.length + 1;
  }
  return { words, terms: [...postings].map(([term, list]) => ({ term, postings: packPostings(list) })) };
}

function wholeText(blocks: Block[]): string {
  const pieces = blocks.map((block, index) => {
    const gap = block.kind === "row" && blocks[index - 1]?.kind === "row" ? "\n" : "\n\n";
    return gap + (block.kind === "heading" ? `${"#".repeat(block.level)} ` : "") + block.text;
  });
  return pieces.join("").trim();
}

const lengthOf = (texts: { text: string }[]) => texts.reduce((sum, { text }) => sum + text.length, 0);

function indexPassages(passages: Passage[], about: Omit<Index["summary"], "words" | "passages">): Index {
  const { words, terms } = invert(passages, about.title);
  return {
    summary: { ...about, words, passages: passages.length },
    batches: {
      passages: toBatches(passages.map(({ text: content, isRow }, position) => ({ position, content, is_row: isRow }))),
      terms: toBatches(terms),
    },
  };
}

/** An exported document keeps its passages, so that it is found just as the original is. */
export function rebuildIndex({ title, excerpt, characters, warning, ...document }: Extracted): Index {
  const passages = document.passages
    .map((one) => (typeof one === "string" ? { text: tidy(one), isRow: false } : { text: tidy(one.row), isRow: true }))
    .filter(({ text }) => text);
  if (passages.length === 0) throw new Unreadable(refusals.empty);
  return indexPassages(passages, { title, excerpt, characters, warning });
}

export function buildIndex(reading: Reading, options: IndexOptions): Index {
  if (lengthOf(reading.blocks) > MAX_CHARACTERS) throw new Unreadable(refusals.tooMuchText);
  const blocks = reading.blocks.map((block) => ({ ...block, text: tidy(block.text) })).filter(({ text }) => text);
  const passages = toPassages(blocks);
  if (passages.length === 0) throw new Unreadable(options.usePageTitle ? refusals.emptyPage : refusals.empty);
  if (passages.length > MAX_PASSAGES) throw new Unreadable(refusals.tooMuchText);

  const title = (options.usePageTitle && tidy(reading.title?.slice(0, MAX_TITLE) ?? "")) || options.title;
  const text = options.typed ?? wholeText(blocks);
  return indexPassages(passages, {
    title,
    characters: text.length,
    excerpt: text.slice(0, EXCERPT_CHARACTERS),
    warning: reading.warning,
  });
}
