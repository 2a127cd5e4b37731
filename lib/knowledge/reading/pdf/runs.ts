import { beforeRaised } from "@/lib/knowledge/reading/block";

/** Text on a page, in points. `y` is its first baseline, and grows upwards. A rule parts one that `startsCell` from the last. */
export type Run = {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  strong?: boolean;
  startsCell?: boolean;
  struck?: boolean;
};

export const rightOf = ({ x, width }: Run) => x + width;
export const middleOf = ({ x, width }: Run) => x + width / 2;
export const isLevel = (a: Run, b?: Run) => b !== undefined && Math.abs(a.y - b.y) <= Math.max(a.size, b.size) * 0.45;
export const overlap = (a: Run, b: Run) => Math.min(rightOf(a), rightOf(b)) - Math.max(a.x, b.x);

/** In ems, about right for any text face. */
const emsOf = (text: string) =>
  [...text].reduce(
    (sum, letter) =>
      sum +
      (/[ iíljtfrI.,:;'/()-]/.test(letter)
        ? 0.3
        : /[mwMW%@]/.test(letter)
          ? 0.85
          : /\p{Lu}/u.test(letter)
            ? 0.68
            : 0.55),
    0,
  );

/** The library gives only a run's whole width, so the place of each word is an estimate. */
export function wordsIn(run: Run): Run[] {
  const scale = run.width / (emsOf(run.text) || 1);
  let x = run.x;
  return run.text.split(" ").flatMap((text, index) => {
    const word = { ...run, text, x, width: emsOf(text) * scale, startsCell: index === 0 && run.startsCell };
    x += word.width + emsOf(" ") * scale;
    return text ? word : [];
  });
}

/** Joins the runs that are no more than a space apart. */
export function piecesOf(runs: Run[]): Run[] {
  const pieces: Run[] = [];
  for (const run of runs) {
    const piece = pieces.at(-1);
    const gap = piece ? run.x - rightOf(piece) : 0;
    const rise = piece && run.size < piece.size * 0.9 && gap < run.size * 0.3 ? (run.y - piece.y) / piece.size : 0;
    const isRaised = rise > 0.1 && rise < 0.7;
    const goesOn = piece && !run.startsCell && (isLevel(run, piece) || isRaised) && gap > -run.size;
    if (run.struck) {
      // Widen the previous piece over the crossed-out text, so that the hole is not taken for a gap between cells.
      if (goesOn && gap <= run.size * 0.8)
        Object.assign(piece, { text: `${piece.text} `, width: rightOf(run) - piece.x });
      continue;
    }
    // A bullet or a lone currency sign belongs to what follows it.
    const isMarker = /^(?:[^\p{L}\p{N}–—✓✔✗-]|(?:\d+|[a-z])[.)])$/u.test(piece?.text.trim() ?? "");
    if (goesOn && (gap <= run.size * 0.8 || isMarker)) {
      const space = gap > run.size * 0.1 ? " " : "";
      piece.text += ((isRaised && beforeRaised(piece.text, run.text)) || space) + run.text;
      piece.width = rightOf(run) - piece.x;
      piece.strong &&= run.strong;
    } else pieces.push({ ...run });
  }
  return pieces;
}

/** A justified line in a narrow column has its words far apart, but all equally far, which cells are not. */
export function joinJustified(pieces: Run[]): Run[] {
  const gapBetween = (a: Run, b: Run) => b.x - rightOf(a);
  const groups: [Run, ...Run[]][] = [];
  for (const piece of pieces) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const gap = last && isLevel(piece, last) && !piece.startsCell ? gapBetween(last, piece) : -1;
    const isEven = group?.[1] ? Math.abs(gap - gapBetween(group[0], group[1])) < 0.5 : true;
    const areWords = ![last, piece].some((run) => run?.text.trim().includes(" "));
    if (group && gap > 0 && gap < piece.size * 5 && isEven && areWords) group.push(piece);
    else groups.push([piece]);
  }
  return groups.flatMap((group) => {
    const [first] = group;
    const isProse = group.length > 2 && group.filter(({ text }) => /^\p{Ll}/u.test(text)).length >= group.length / 2;
    const width = rightOf(group.at(-1) ?? first) - first.x;
    return isProse ? { ...first, text: group.map(({ text }) => text).join(" "), width } : group;
  });
}

/** Level runs together, from the top down. */
export function byBaseline(runs: Run[]): Run[][] {
  const lines: Run[][] = [];
  for (const run of runs.toSorted((a, b) => b.y - a.y)) {
    if (isLevel(run, lines.at(-1)?.[0])) lines.at(-1)?.push(run);
    else lines.push([run]);
  }
  return lines.map((line) => line.sort((a, b) => a.x - b.x));
}
