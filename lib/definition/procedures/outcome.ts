import type { StepOf } from "@/lib/definition/schema/procedure";

/** After a tool's failure, only an explicit `done` lets the caller go on. */
export const outcomeOf = ({ outcome }: StepOf<"end">, path: string) =>
  outcome ?? (path.includes(".onError.") ? "failed" : "done");
