import { and, type Column, eq, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { addDays, calendarIn } from "@/lib/traces/days";

/** From an instant up to another, which it does not include. */
export type Span = { from: Date; to: Date };

/** One that `isCut` ends before its midnight. */
export type Day = Span & { date: string; isCut?: boolean };

/** The days of a time zone that end with `last`, oldest first. */
export function lastDays(length: number, timeZone: string, last?: string): Day[] {
  const { dateAt, startOf } = calendarIn(timeZone);
  const first = addDays(last ?? dateAt(new Date()), 1 - length);
  const days: Day[] = [];
  for (let index = 0; index < length; index++) {
    const date = addDays(first, index);
    days.push({ date, from: days.at(-1)?.to ?? startOf(date), to: startOf(addDays(date, 1)) });
  }
  return days;
}

/** Spans that touch become one, so that an index is read in few ranges. */
function joined(spans: Span[]): Span[] {
  const ranges: Span[] = [];
  for (const { from, to } of spans) {
    const last = ranges.at(-1);
    if (last?.to.getTime() === from.getTime()) last.to = to;
    else ranges.push({ from, to });
  }
  return ranges;
}

/** An array. As a subquery it is parsed once, where a bare cast would be parsed again for every row. */
export const instants = (dates: Date[]) =>
  sql`(select ${`{${dates.map((date) => date.toISOString())}}`}::text::timestamptz[])`;

export type AgentRef = { id: string; workspaceId: string };

/** What a query needs to count an agent's rows in some spans, which are in order and do not overlap. */
export function periodOf({ id: agentId, workspaceId }: AgentRef, spans: Span[], database: Database = db()) {
  const starts = instants(spans.map(({ from }) => from));
  const instant = (at: Date) => sql`${at.toISOString()}::timestamptz`;
  const includes = (time: SQLWrapper) =>
    or(...joined(spans).map(({ from, to }) => sql`(${time} >= ${instant(from)} and ${time} < ${instant(to)})`));
  return {
    agentId,
    workspaceId,
    database,
    includes,
    holds: (table: { agentId: Column; createdAt: Column }) =>
      and(eq(table.agentId, agentId), includes(table.createdAt)),
    /** The place of a row's span in `spans`. Group by `eachSpan`. */
    spanOf: (table: { createdAt: SQLWrapper }) =>
      sql<number>`width_bucket(${table.createdAt}, ${starts}) - 1`.as("span"),
  };
}

export type Period = ReturnType<typeof periodOf>;

export const eachSpan = sql`span`;

export const countIf = (condition: SQL | undefined) => sql`count(*) filter (where ${condition})`.mapWith(Number);

/** For the rest of a transaction. PostgreSQL would take longer to compile the figures' queries than to run them. */
export const withoutJit = sql`set local jit = off`;
