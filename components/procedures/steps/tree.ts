import { isUnder } from "@/components/editor/draft/locate";
import { isFields } from "@/lib/definition/fields";
import { listsIn, walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Step } from "@/lib/definition/schema/procedure";

/** A path names a step, or the gap just before it: `steps.2.otherwise.0`. */
function split(path: string): [list: string, index: number] {
  const dot = path.lastIndexOf(".");
  return [path.slice(0, dot), Number(path.slice(dot + 1))];
}

function changeAt(value: unknown, [key, ...rest]: string[], change: (list: Step[]) => Step[]): unknown {
  if (key === undefined) return change((value ?? []) as Step[]);
  if (Array.isArray(value)) return value.with(Number(key), changeAt(value[Number(key)], rest, change));
  return isFields(value) ? { ...value, [key]: changeAt(value[key], rest, change) } : value;
}

/** Like `Array.toSpliced`, at any depth. Steps that hold no change stay the same objects. */
export function spliceSteps(steps: Step[], path: string, remove: number, ...added: Step[]): Step[] {
  const [list, index] = split(path);
  return changeAt(steps, list.split(".").slice(1), (found) => found.toSpliced(index, remove, ...added)) as Step[];
}

/** The innermost step that a path points into, and its number as the editor shows it. */
export function placeOf(steps: Step[], path: string) {
  const places = [...walkSteps(steps)].map((place, index) => ({ ...place, number: index + 1 }));
  return places.findLast((place) => isUnder(path, place.path));
}

export const pathOfStep = (steps: Step[], step?: Step) => [...walkSteps(steps)].find((at) => at.step === step)?.path;

/** A tool's list for failures is on screen only once the admin has asked for it. */
const shownLists = (step: Step) => (step.type === "tool" && !step.onError ? [] : listsIn(step));

/** Every place where a step can go, from the top of the screen down. */
export function gapsOf(steps: Step[], list = "steps"): string[] {
  const before = steps.flatMap((step, index) => [
    `${list}.${index}`,
    ...shownLists(step).flatMap(([key, nested]) => gapsOf(nested, `${list}.${index}.${key}`)),
  ]);
  return [...before, `${list}.${steps.length}`];
}

/** Where a step can be moved to: not into itself. Its own path stands for staying put. */
export function targetsFor(steps: Step[], from: string): string[] {
  const [list, index] = split(from);
  return gapsOf(steps).filter((gap) => !gap.startsWith(`${from}.`) && gap !== `${list}.${index + 1}`);
}

/** The next target above (-1) or below (1) the one at `at`. */
export function targetBeside(steps: Step[], from: string, at: string, direction: number): string | undefined {
  const targets = targetsFor(steps, from);
  return targets[targets.indexOf(at) + direction];
}

export function moveStep(steps: Step[], from: string, to: string): Step[] {
  const step = placeOf(steps, from)?.step;
  if (!step || !targetsFor(steps, from).includes(to)) return steps;
  // Taking the step out shifts its later siblings, and the target may be one of them or inside one.
  const [list, index] = split(from);
  const [sibling, ...rest] = isUnder(to, list) ? to.slice(list.length + 1).split(".") : [];
  const target = Number(sibling) > index ? [list, Number(sibling) - 1, ...rest].join(".") : to;
  return spliceSteps(spliceSteps(steps, from, 1), target, 0, step);
}
