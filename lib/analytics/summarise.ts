import { and, eq, lt, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { changedMoments, summaries } from "@/db/schema/analytics";
import { DAY_MS } from "@/lib/definition/template/dates";
import { dropStaleSummaries, SUMMARY_DELAY_MS } from "@/lib/traces/stale-summaries";
import { type AgentRef, type Day, instants, type Period, periodOf, type Span, withoutJit } from "./period";

const HOUR_MS = 3_600_000;

/** Two periods of 90 days, and a little more. */
const KEPT_DAYS = 190;

/** A row with `goodUntil` says when the passing of time alone will change it. */
type Queries = Record<string, PromiseLike<{ span: number; goodUntil?: number | null }[]>>;

/** Queries whose rows add up across spans. Raise the number in `name` whenever what they return changes. */
export type Topic<Own extends Queries> = { name: string; queriesOf(period: Period): Own };

/** Each query's rows. */
export type Counts<Own extends Queries> = { [Name in keyof Own]: Omit<Awaited<Own[Name]>[number], "span">[] };

type Rows = Record<string, { goodUntil?: number | null }[]>;
type Piece = Span & { isKept: boolean; rows?: Rows };

/** For a row's `goodUntil`: the first of these moments that is still to come. */
export const soonest = (moment: SQL) =>
  sql<number | null>`(extract(epoch from min(${moment}) filter (where ${moment} > now())) * 1000)::float8`;

/** A day that is cut short or still changing is summarised by the hour, so that little of it is counted again. */
function piecesOf({ from, to, isCut }: Day, now: number): Piece[] {
  if (!isCut && to.getTime() < now - 2 * DAY_MS) return [{ from, to, isKept: true }];
  const hours: Piece[] = [];
  for (let at = from.getTime(); at < to.getTime(); at += HOUR_MS) {
    const end = Math.min(at + HOUR_MS, to.getTime());
    hours.push({ from: new Date(at), to: new Date(end), isKept: end === at + HOUR_MS && end < now - SUMMARY_DELAY_MS });
  }
  return hours;
}

const isGood = (rows: Rows, now: number) =>
  Object.values(rows).every((list) => list.every(({ goodUntil }) => !goodUntil || goodUntil > now));

export function together<Own extends Record<string, unknown[]>>(parts: Own[]): Own {
  const names = Object.keys(parts[0] ?? {});
  return Object.fromEntries(names.map((name) => [name, parts.flatMap((part) => part[name])])) as Own;
}

/** Each day's rows: from its summaries where they are still good, and otherwise counted now and kept. */
export async function summarise<Own extends Queries>(agent: AgentRef, topic: Topic<Own>, days: Day[]) {
  const now = Date.now();
  const byDay = days.map((day) => ({ date: day.date, pieces: piecesOf(day, now) }));
  const pieces = byDay.flatMap((day) => day.pieces);
  const { id: agentId, workspaceId } = agent;
  const { startsAt, endsAt, counts } = summaries;
  const listed = (end: keyof Span) => instants(pieces.map((piece) => piece[end]));

  await db().transaction(async (tx) => {
    await dropStaleSummaries(tx, workspaceId);
    const stored = await tx
      .select({ place: sql`place`.mapWith(Number), counts })
      .from(summaries)
      .innerJoin(
        sql`unnest(${listed("from")}, ${listed("to")}) with ordinality as wanted(since, until, place)`,
        sql`${startsAt} = since and ${endsAt} = until`,
      )
      .where(and(eq(summaries.agentId, agentId), eq(summaries.topic, topic.name)));
    for (const { place, counts } of stored) {
      const piece = pieces[place - 1];
      if (piece && isGood(counts as Rows, now)) piece.rows = counts as Rows;
    }

    const missing = pieces.filter(({ rows }) => !rows);
    if (missing.length === 0) return;
    await tx.execute(withoutJit);
    for (const [name, query] of Object.entries(topic.queriesOf(periodOf(agent, missing, tx)))) {
      for (const piece of missing) piece.rows = { ...piece.rows, [name]: [] };
      for (const { span, ...row } of await query) missing[span]?.rows?.[name]?.push(row);
    }

    const fresh = missing.flatMap(({ from, to, isKept, rows = {} }) =>
      isKept ? { workspaceId, agentId, topic: topic.name, startsAt: from, endsAt: to, counts: rows } : [],
    );
    if (fresh.length === 0) return;
    await tx
      .insert(summaries)
      .values(fresh)
      .onConflictDoUpdate({
        target: [summaries.agentId, summaries.topic, startsAt, endsAt],
        set: { counts: sql`excluded.counts` },
      });
  });
  return byDay.map(({ date, pieces }) => ({
    date,
    counts: together(pieces.map(({ rows = {} }) => rows)) as Counts<Own>,
  }));
}

/** Keeps both tables small where nobody reads the figures. */
export async function tidySummaries(): Promise<void> {
  for (const { id } of await db().selectDistinct({ id: changedMoments.workspaceId }).from(changedMoments)) {
    await db().transaction((tx) => dropStaleSummaries(tx, id));
  }
  await db()
    .delete(summaries)
    .where(lt(summaries.endsAt, new Date(Date.now() - KEPT_DAYS * DAY_MS)));
}
