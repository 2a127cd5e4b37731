import { and, desc, eq, exists, gte, lt, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { conversations } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { loadAgent } from "@/lib/agents/load-agent";
import { searchWords } from "@/lib/language/text";
import { isDay } from "@/lib/platform/fields";
import { olderThan, pageQuerySchema, timeCursor, toPage } from "@/lib/platform/page";
import { indexHolds } from "@/lib/platform/word-search";
import { addDays, calendarIn } from "@/lib/traces/days";
import type { Actor } from "@/lib/workspaces/actor";
import { visibleTo } from "@/lib/workspaces/teams/visibility";
import { recordView } from "./record-view";
import { type RecordChoices, type RecordCounts, type RecordFilters, recordFiltersSchema } from "./views";

const MAX_COUNTED = 100;

/** The records that the caller may see, or one of them. A limited teammate sees those of the conversations that they see. */
export function seenBy(actor: Actor, id?: string): SQL | undefined {
  const isTheirs = and(eq(conversations.id, records.conversationId), visibleTo(actor));
  return and(
    eq(records.workspaceId, actor.workspaceId),
    actor.onlyTeamIds && exists(db().select({ id: conversations.id }).from(conversations).where(isTheirs)),
    id === undefined ? undefined : eq(records.id, id),
  );
}

/** A filter by agent counts days as that agent's other figures do. */
async function timeZoneOf(actor: Actor, { agentId, timeZone }: RecordFilters): Promise<string> {
  if (!agentId) return timeZone ?? "UTC";
  const agent = await loadAgent(actor, agentId);
  return timeZone ?? agent.draft.timeZone;
}

/** The condition that the filters make, and the time zone that their days were read in. */
export async function filtered(actor: Actor, filters: RecordFilters) {
  const { q = "", status, agentId, tool, conversationId, from, to } = filters;
  const timeZone = await timeZoneOf(actor, filters);
  const { startOf } = calendarIn(timeZone);
  const instant = (text: string, days: number) => (isDay(text) ? startOf(addDays(text, days)) : new Date(text));
  const words = searchWords(q);
  const which = and(
    seenBy(actor),
    status && eq(records.status, status),
    agentId ? eq(records.agentId, agentId) : undefined,
    tool ? eq(records.tool, tool) : undefined,
    conversationId ? eq(records.conversationId, conversationId) : undefined,
    from ? gte(records.createdAt, instant(from, 0)) : undefined,
    to ? lt(records.createdAt, instant(to, 1)) : undefined,
    words.length > 0 ? and(sql`${records.searchText} <> ''`, indexHolds(records.searchText, words)) : undefined,
  );
  return { which, timeZone };
}

export const recordsQuerySchema = pageQuerySchema.extend(recordFiltersSchema.shape);

/** Newest first. */
export async function listRecords(actor: Actor, query: z.infer<typeof recordsQuerySchema>) {
  const { which } = await filtered(actor, query);
  const rows = await db()
    .select()
    .from(records)
    .where(and(which, olderThan(query, records.createdAt, records.id)))
    .orderBy(desc(records.createdAt), desc(records.id))
    .limit(query.limit + 1);
  return toPage(
    rows,
    query,
    ({ createdAt, id }) => timeCursor(createdAt, id),
    (row) => recordView(row),
  );
}

export async function countRecords(actor: Actor): Promise<RecordCounts> {
  const isNew = and(seenBy(actor), eq(records.status, "new"));
  return {
    new: await db().$count(db().select({ id: records.id }).from(records).where(isNew).limit(MAX_COUNTED).as("new")),
  };
}

/** Each tool that has records, by its newest label. It may since have been renamed or deleted. */
export async function listRecordChoices(actor: Actor): Promise<RecordChoices> {
  const { agentId, tool, label, createdAt } = records;
  const used = db().select({ agentId, tool }).from(records).where(seenBy(actor)).groupBy(agentId, tool).as("used");
  const newest = db()
    .select({ label })
    .from(records)
    .where(and(eq(agentId, used.agentId), eq(tool, used.tool), seenBy(actor)))
    .orderBy(desc(createdAt))
    .limit(1);
  const tools = await db()
    .select({ agentId: used.agentId, agent: agents.name, tool: used.tool, label: sql<string>`${newest}` })
    .from(used)
    .innerJoin(agents, eq(agents.id, used.agentId))
    .orderBy(agents.name, used.tool);
  return { tools };
}
