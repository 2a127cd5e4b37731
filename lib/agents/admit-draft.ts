import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { workspaces } from "@/db/schema/workspaces";
import { type PlanName, planProblems } from "@/lib/definition/plans";
import { type Definition, definitionSchema, MAX_DEFINITION_BYTES } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { AppError, notFound } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";

export async function loadPlan(workspaceId: string, database: Database = db()): Promise<PlanName> {
  const [row] = await database.select({ plan: workspaces.plan }).from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!row) throw notFound(texts.agents.theWorkspace);
  return row.plan;
}

export function enforcePlan(definition: Definition, plan: PlanName, before?: Definition): void {
  const issues = planProblems(definition, plan, before);
  if (issues[0]) throw new AppError("plan_limit", issues[0].message, { issues });
}

/** What every draft passes before it is stored, whichever way it came in: its shape, its size and the plan. */
export function admitDraft(candidate: unknown, plan: PlanName, before?: Definition): Definition {
  const draft = parse(definitionSchema, candidate);
  if (Buffer.byteLength(JSON.stringify(draft)) > MAX_DEFINITION_BYTES) {
    const megabytes = MAX_DEFINITION_BYTES / 2 ** 20;
    const hasDeleted = draft.procedures.some(({ deletedAt }) => deletedAt);
    const note = hasDeleted ? texts.agents.deletedCount : "";
    throw new AppError("too_large", texts.agents.tooLarge({ megabytes, note }));
  }
  enforcePlan(draft, plan, before);
  return draft;
}
