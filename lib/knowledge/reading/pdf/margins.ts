import type { Run } from "./runs";

type Page = { runs: Run[]; height: number };

/** The share of a page's height, at the top and at the bottom, in which headers and footers are printed. */
const MARGIN = 0.08;
/**
 * The least gap between a header or footer and the body, in font sizes. A table's repeated column names are closer than
 * this.
 */
const APART = 2.5;
const PAGE_NUMBER = /\b(?:p[aá]g(?:e|ina|\.)? ?\d+(?: ?(?:\/|of|de) ?\d+)?)|^-? ?\d{1,3}(?: ?\/ ?\d+)? ?-?$/gi;

/** The lines in a page's margins, each with its text less the page's number. */
function marginLines({ runs, height }: Page) {
  const lines = new Map<number, Run[]>();
  for (const run of runs) {
    const [share, y] = [-run.y / height, Math.round(run.y)];
    if (run.text.trim() && (share < MARGIN || share > 1 - MARGIN)) lines.set(y, [...(lines.get(y) ?? []), run]);
  }
  return [...lines].map(([y, own]) => {
    const text = own
      .map((run) => run.text.trim().replace(PAGE_NUMBER, ""))
      .join(" ")
      .trim();
    return { runs: own, text, key: `${y} ${text}` };
  });
}

/** Takes out the headers and footers that pages repeat, which would land in the middle of a table or a sentence. */
export function splitMargins(pages: Page[]): { bodies: Run[][]; repeated: string[] } {
  const margins = pages.map(marginLines);
  const counts = new Map<string, number>();
  for (const { key } of margins.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);

  const repeated = new Set<string>();
  const bodies = pages.map(({ runs }, index) => {
    const candidates = margins[index]?.filter(({ key }) => (counts.get(key) ?? 0) > 1) ?? [];
    const inCandidates = new Set(candidates.flatMap((line) => line.runs));
    const rest = runs.filter((run) => run.text.trim() && !inCandidates.has(run));
    const apart = candidates.filter((line) =>
      line.runs.every(({ y, size }) => rest.every((other) => Math.abs(other.y - y) > size * APART)),
    );
    for (const { text } of apart) repeated.add(text);
    const dropped = new Set(apart.flatMap((line) => line.runs));
    return runs.filter((run) => !dropped.has(run));
  });
  return { bodies, repeated: [...repeated].filter(Boolean) };
}
