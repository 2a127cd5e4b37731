import type { Definition } from "@/lib/definition/schema/definition";
import type { FreeProcedure, Procedure } from "@/lib/definition/schema/procedure";

export const isSubProcedure = (procedure: Procedure): boolean => procedure.trigger.trim() === "";

/** Sub-procedures and structured ones are on demand, whatever their mode says. */
export const isAlwaysLoaded = (procedure: Procedure): procedure is FreeProcedure =>
  procedure.type === "free" && procedure.mode === "always" && !isSubProcedure(procedure) && !procedure.deletedAt;

/** The procedures that a customer's words can start. */
export const catalogOf = (definition: Definition): Procedure[] =>
  definition.procedures.filter((procedure) => !procedure.deletedAt && !isSubProcedure(procedure));
