import { diffLines, diffWordsWithSpace } from "diff";

export type Piece = { kind: "same" | "added" | "removed"; text: string };

// Comparing costs the square of the edits. Past these, the text was rewritten and reads better replaced whole.
const MAX_LINE_EDITS = 1000;
const MAX_WORD_EDITS = 300;

type Run = { value: string; added: boolean; removed: boolean };
type Replacement = (before: string, after: string) => Piece[];

const replaceWhole: Replacement = (before, after) => [
  { kind: "removed", text: before },
  { kind: "added", text: after },
];

/** Gathers the changes between two unchanged stretches. A lone space between changed words is no such stretch. */
function gather(runs: Run[], replace: Replacement): Piece[] {
  const pieces: Piece[] = [];
  let [before, after] = ["", ""];
  for (const [index, { value, added, removed }] of runs.entries()) {
    const joins = value === " " && Boolean(before || after) && index < runs.length - 1;
    if (added || removed || joins) {
      if (!added) before += value;
      if (!removed) after += value;
    } else {
      pieces.push(...replace(before, after), { kind: "same", text: value });
      [before, after] = ["", ""];
    }
  }
  return [...pieces, ...replace(before, after)];
}

const byWords: Replacement = (before, after) => {
  const runs = before && after && diffWordsWithSpace(before, after, { maxEditLength: MAX_WORD_EDITS });
  return runs ? gather(runs, replaceWhole) : replaceWhole(before, after);
};

/** Lines first, then the words of those that changed, so that many small edits in a long text stay cheap. */
export function diffText(before: string, after: string): Piece[] {
  const runs = diffLines(before, after, { maxEditLength: MAX_LINE_EDITS });
  const pieces: Piece[] = [];
  for (const piece of runs ? gather(runs, byWords) : replaceWhole(before, after)) {
    const last = pieces.at(-1);
    if (last?.kind === piece.kind) last.text += piece.text;
    else if (piece.text) pieces.push(piece);
  }
  return pieces;
}

const MIN_FOLDED = 120;

/** Keeps about `head` and `tail` characters of a long text in view, cutting between words. */
export function fold(text: string, head: number, tail: number): [head: string, folded: string, tail: string] {
  const nextSpace = (from: number) => from + Math.max(text.slice(from, from + 40).search(/\s/), 0);
  if (text.length < head + tail + MIN_FOLDED) return [text, "", ""];
  const [from, to] = [head && nextSpace(head), nextSpace(text.length - tail)];
  return [text.slice(0, from), text.slice(from, to), text.slice(to)];
}
