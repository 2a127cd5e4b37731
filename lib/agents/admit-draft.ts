import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { workspaces } from "@/db/schema/workspaces";
import { type PlanName, planProblems } from "@/lib/definition/plans";
import { type Definition, definitionSchema, MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { AppError, notFound } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";

export async function loadPlan(workspaceId: string, database: Database = db()): Promise<PlanName> {
  const [row] = await database.select({ plan: workspaces.plan }).from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!row) throw notFound({ en: "The workspace", es: "el espacio de trabajo" });
  return row.plan;
}

export function enforcePlan(definition: Definition, plan: PlanName, before?: Definition): void {
  const issues = planProblems(definition, plan, before);
  if (issues[0]) throw new AppError("plan_limit", issues[0].message, { issues });
}

const deletedCount = {
  en: " Deleted procedures count until they are deleted permanently.",
  es: " Los procedimientos eliminados cuentan hasta que se eliminan definitivamente.",
};

/** What every draft passes before it is stored, whichever way it came in: its shape, its size and the plan. */
export function admitDraft(candidate: unknown, plan: PlanName, before?: Definition): Definition {
  const draft = parse(definitionSchema, candidate);
  if (Buffer.byteLength(JSON.stringify(draft)) > MAX_DEFINITION_BYTES) {
    const megabytes = MAX_DEFINITION_BYTES / 2 ** 20;
    const hasDeleted = draft.procedures.some(({ deletedAt }) => deletedAt);
    const { en, es } = hasDeleted ? deletedCount : { en: "", es: "" };
    throw new AppError("too_large", {
      en: `The agent would be larger than the limit of ${megabytes} MB. Shorten or remove something first.${en}`,
      es: `El agente superaría el límite de ${megabytes} MB. Acorta o elimina algo primero.${es}`,
    });
  }
  enforcePlan(draft, plan, before);
  return draft;
}
