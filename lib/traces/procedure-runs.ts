import { and, eq, isNull, not, sql } from "drizzle-orm";
import type { Locked } from "@/db/schema/conversations";
import { procedureRuns } from "@/db/schema/log";
import { running, type Task } from "@/lib/engine/procedures/task";
import { byAgent, type Speaker, type TraceEvent } from "@/lib/engine/trace";

/** The engine notices an expiry only if the customer writes again, and most who leave never do. */
export const idleFrom = sql`${procedureRuns.updatedAt} + interval '24 hours'`;
export const isIdle = sql`${idleFrom} <= now()`;

/**
 * Ends the procedures that were running when a conversation left the agent: as expired if it was resolved, else as
 * handed off.
 */
export async function closeRuns({ tx, row }: Locked): Promise<void> {
  await tx
    .update(procedureRuns)
    .set({ outcome: row.status === "resolved" ? "expired" : "handoff" })
    .where(and(eq(procedureRuns.conversationId, row.id), isNull(procedureRuns.outcome), not(isIdle)));
}

/** Keeps a row for each time that a procedure is entered: how far it got, and how it ended. */
export async function followRuns(
  locked: Locked,
  events: TraceEvent[],
  last: Pick<Speaker, "id" | "version">,
  task?: Task,
): Promise<void> {
  if (!running(task) && !events.some(({ type }) => type === "procedure" || type === "step")) return;
  const { tx, row } = locked;
  const runs: (typeof procedureRuns.$inferInsert)[] = await tx
    .select()
    .from(procedureRuns)
    .where(eq(procedureRuns.conversationId, row.id))
    .orderBy(procedureRuns.position);

  const touched = new Set<(typeof runs)[number]>();
  function update(agentId: string, procedureId: string, changes: Partial<(typeof runs)[number]>) {
    const run = runs.findLast((other) => other.agentId === agentId && other.procedureId === procedureId);
    if (run) touched.add(Object.assign(run, changes));
  }

  // A caller waits for as long as its sub-procedure does.
  for (const frame of task?.frames ?? []) update(last.id, frame.procedureId, {});
  const happened = byAgent(events, last).flatMap(({ agent, events }) => events.map((event) => ({ agent, event })));
  for (const { agent, event } of happened) {
    const { id: agentId, version } = agent;
    if (event.type === "step") update(agentId, event.procedureId, { path: event.path });
    if (event.type !== "procedure") continue;
    const { id: procedureId, name, change } = event;
    if (change === "entered" && version !== null) {
      runs.push({ conversationId: row.id, position: runs.length, agentId, version, procedureId, name });
    }
    const goesOn = change === "entered" || change === "suspended" || change === "resumed";
    update(agentId, procedureId, { outcome: goesOn ? null : change });
  }
  if (touched.size === 0) return;

  await tx
    .insert(procedureRuns)
    .values([...touched])
    .onConflictDoUpdate({
      target: [procedureRuns.conversationId, procedureRuns.position],
      set: { path: sql`excluded.path`, outcome: sql`excluded.outcome`, updatedAt: sql`now()` },
    });
  if (row.status !== "agent") await closeRuns(locked);
}
