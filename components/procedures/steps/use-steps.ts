import { createContext, use } from "react";
import type { Issue } from "@/components/api/api-error";
import type { Step, StructuredProcedure } from "@/lib/definition/schema/procedure";

/** Paths are relative to the procedure, as in `steps.2.otherwise.0`. */
type Steps = {
  procedure: StructuredProcedure;
  /** The procedure's own place in the definition. */
  at: string;
  numbers: Map<string, number>;
  /** Each under the innermost step that it points into. */
  problems: Map<string, Issue[]>;
  warnings: Map<string, Issue[]>;
  open?: string;
  setOpen(path: string | undefined): void;
  replace(path: string, step: Step): void;
  insert(path: string, step: Step): void;
  remove(path: string): void;
  move(from: string, to: string): void;
  /** Replaces a step with one that holds less, offering to put back what `restore` adds. */
  shrink(path: string, step: Step, what: string, restore: (step: Step) => Step): void;
};

export const StepsContext = createContext<Steps | null>(null);

export function useSteps(): Steps {
  const steps = use(StepsContext);
  if (!steps) throw new Error("Steps are only available inside a structured procedure's editor.");
  return steps;
}
