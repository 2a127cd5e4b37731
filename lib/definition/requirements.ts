import { pathsInComparison } from "./procedures/variables";
import { comparisonsIn } from "./procedures/walk-steps";
import type { Requirement } from "./schema/tool";

/** What these requirements read under `args` or `results`: the names of arguments, or the ids of tools. */
export function readBy(requirements: Requirement[] = [], under: "args" | "results"): string[] {
  const paths = requirements.flatMap(({ when }) => comparisonsIn(when)).flatMap(pathsInComparison);
  return [...new Set(paths.flatMap(([root, key]) => (root === under && key !== undefined ? [key] : [])))];
}
