import { and, count, desc, eq, inArray, isNotNull, isNull, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { procedureRuns } from "@/db/schema/log";
import { loadVersion } from "@/lib/agents/load-version";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import { isIdle } from "@/lib/traces/procedure-runs";
import { countIf, type Period } from "./period";
import type { Overview } from "./views";

type Place = Overview["procedures"][number]["abandonedAt"][number];

const { procedureId, version, path, outcome, name, createdAt } = procedureRuns;

/** Only a structured run, which has a step: nothing says whether a free one was left or merely never closed. */
const isAbandoned = and(isNotNull(path), or(inArray(outcome, ["cancelled", "expired"]), and(isNull(outcome), isIdle)));

/** What an admin would know a step by, among those that wait for the customer. */
function textOf(step: Step, { tools, procedures }: Definition): string {
  if (step.type === "ask") return step.question;
  if (step.type === "card") return step.action.message;
  if (step.type === "tool") return tools.find(({ id }) => id === step.tool)?.label || step.tool;
  return step.type === "call" ? (procedures.find(({ id }) => id === step.procedure)?.name ?? "") : "";
}

/** By procedure. A step that has the same number and words in several versions is one place. */
async function placesAbandoned({ agentId, holds }: Period): Promise<Map<string, Place[]>> {
  const rows = await db()
    .select({ procedureId, version, path, count: count() })
    .from(procedureRuns)
    .where(and(holds(procedureRuns), isAbandoned))
    .groupBy(procedureId, version, path);
  const found = new Map<string, Place[]>();
  for (const row of rows) {
    const definition = await loadVersion(agentId, row.version);
    const procedure = definition.procedures.find(({ id }) => id === row.procedureId);
    const steps = procedure?.type === "structured" ? [...walkSteps(procedure.steps)] : [];
    const at = steps.find((step) => step.path === row.path);
    if (!at) continue;
    const place = { number: steps.indexOf(at) + 1, text: textOf(at.step, definition), count: row.count };
    const places = found.get(row.procedureId) ?? [];
    const same = places.find(({ number, text }) => number === place.number && text === place.text);
    if (same) same.count += place.count;
    else found.set(row.procedureId, [...places, place]);
  }
  return found;
}

export async function procedureFigures(period: Period): Promise<Overview["procedures"]> {
  const rows = await db()
    .select({
      id: procedureId,
      name: sql<string>`(array_agg(${name} order by ${createdAt} desc))[1]`,
      entered: count(),
      done: countIf(eq(outcome, "done")),
      failed: countIf(eq(outcome, "failed")),
      handedOff: countIf(eq(outcome, "handoff")),
      abandoned: countIf(isAbandoned),
    })
    .from(procedureRuns)
    .where(period.holds(procedureRuns))
    .groupBy(procedureId)
    .orderBy(desc(count()), procedureId);
  const places = await placesAbandoned(period);
  const commonestFirst = (a: Place, b: Place) => b.count - a.count || a.number - b.number;
  return rows.map((row) => ({ ...row, abandonedAt: places.get(row.id)?.sort(commonestFirst) ?? [] }));
}
