import { diffArrays } from "diff";
import type { Line } from "./outline";

export type Status = "added" | "removed" | "changed" | "moved";

/** `line` is the newer side, if there is one, and `was` the text that it replaced. */
export type Difference = {
  status: Status;
  line: Line;
  was?: string;
  places?: [from: number, to: number];
  inner: Difference[];
};

/** Past this, aligning two sequences takes long, and they have little in common anyway. */
const MAX_EDITS = 1000;

const contentOf = (line: Line) => JSON.stringify(line, (name, value) => (name === "number" ? undefined : value));
const says = (line: Line): boolean =>
  !line.isDefault && (Boolean(line.text) || !line.lines?.length || line.lines.some(says));

const whole = (status: Status, line: Line): Difference[] =>
  says(line) ? [{ status, line, inner: (line.lines ?? []).flatMap((inner) => whole(status, inner)) }] : [];

function compare(before: Line, after: Line): Difference[] {
  const inner = compareLines(before.lines, after.lines);
  if ((before.text ?? "") !== (after.text ?? ""))
    return [{ status: "changed", line: after, was: before.text ?? "", inner }];
  return inner.length > 0 ? [{ status: "changed", line: after, inner }] : [];
}

/** Which lines of a sequence without ids are the same, the same but moved, or the same but edited. */
function align(before: Line[], after: Line[]) {
  const pairs = new Map<Line, Line>();
  const taken = new Set<Line>();
  const runs = diffArrays(before.map(contentOf), after.map(contentOf), { maxEditLength: MAX_EDITS }) ?? [];
  // Numbers the stretches between unchanged lines, and records which stretch each changed line is in.
  const gaps = new Map<Line, number>();
  const [old, current] = [[...before], [...after]];
  let gap = 0;
  const pair = (from: Line, to: Line) => {
    pairs.set(to, from);
    taken.add(from);
  };
  for (const { added, removed, count } of runs) {
    const [left, right] = [added ? [] : old.splice(0, count), removed ? [] : current.splice(0, count)];
    if (added || removed) for (const line of [...left, ...right]) gaps.set(line, gap);
    else {
      for (const [index, line] of right.entries()) pair(left[index] as Line, line);
      gap++;
    }
  }
  const likenesses: ((line: Line) => unknown)[] = [
    contentOf,
    ({ label, text }) => text && `${label}\n${text}`,
    (line) => `${gaps.get(line)}\n${line.label}`,
  ];
  for (const likeness of likenesses) {
    const free = before.filter((line) => !taken.has(line)).map((line) => ({ line, like: likeness(line) }));
    for (const line of after.filter((each) => !pairs.has(each))) {
      const like = likeness(line);
      const match = like ? free.find((each) => each.like === like && !taken.has(each.line)) : undefined;
      if (match) pair(match.line, line);
    }
  }
  return pairs;
}

/** Those that changed places, the fewest that explain the new order. */
export function movedIn<Item>(before: Item[], after: Item[]): Set<Item> {
  const runs = diffArrays(before, after, { maxEditLength: MAX_EDITS });
  return new Set(runs ? runs.flatMap(({ added, value }) => (added ? value : [])) : after);
}

export function compareLines(before: Line[] = [], after: Line[] = []): Difference[] {
  const unkeyed = (lines: Line[]) => lines.filter(({ key }) => key === undefined);
  const pairs = align(unkeyed(before), unkeyed(after));
  const keyed = new Map(before.map((line) => [line.key, line]));
  const counterpart = (line: Line) => (line.key === undefined ? pairs.get(line) : keyed.get(line.key));
  const kept = new Set(after.map(counterpart));
  const moved = movedIn(
    unkeyed(before).filter((line) => kept.has(line)),
    after.flatMap((line) => pairs.get(line) ?? []),
  );

  const removed = before.filter((line) => !kept.has(line));
  const removedUpTo = (index: number) =>
    removed
      .splice(0, removed.filter((line) => before.indexOf(line) <= index).length)
      .flatMap((line) => whole("removed", line));
  const differences = after.flatMap((line, index): Difference[] => {
    const old = counterpart(line);
    if (!old) return [...removedUpTo(index), ...whole("added", line)];
    const [changed] = compare(old, line);
    if (!moved.has(old)) return [...removedUpTo(before.indexOf(old)), ...(changed ? [changed] : [])];
    const places: Difference["places"] = [old.number ?? before.indexOf(old) + 1, line.number ?? index + 1];
    return [{ ...(changed ?? { status: "moved", line, inner: [] }), places }];
  });
  return [...differences, ...removedUpTo(before.length)];
}
