// What the results say of one conversation. Counts and lists are both made of these, so they cannot disagree.
import { type SQL, sql } from "drizzle-orm";
import { conversations } from "@/db/schema/conversations";
import type { Outcome } from "./views";

const { id, status, satisfaction, createdAt } = conversations;

/** As long as a card or a procedure's question waits for its answer. */
export const endsAt = sql`(coalesce((select max(m.created_at) from messages m where m.conversation_id = ${id}), ${createdAt})
  + interval '24 hours')`;

// Anywhere in the conversation, since a "thanks" after "I don't know" resolves nothing.
const wentUnanswered = sql`exists (select from traces t join trace_marks k using (message_id)
    where t.conversation_id = ${id} and k.kind = 'gap')
  or exists (select from approvals a where a.conversation_id = ${id} and a.status = 'expired')`;

// Resolving a conversation dismisses its card and expires its procedure, which the customer had left open all the same.
const endedBadly = sql`coalesce((
  select exists (select from messages m where m.conversation_id = ${id} and m.id = reply.message_id and m.rating = 'down')
    or exists (select from trace_marks k where k.message_id = reply.message_id and k.outcome = 'replace')
    or exists (select from cards c where c.conversation_id = ${id} and (c.status = 'pending'
      or c.status = 'expired' and c.decided_at > reply.created_at
      or c.status = 'dismissed' and c.message_id = reply.message_id))
    or exists (select from procedure_runs r where r.conversation_id = ${id} and r.path is not null
      and r.updated_at >= reply.created_at
      and (r.outcome is null or r.outcome in ('cancelled', 'failed') or r.outcome = 'expired' and ${status} = 'resolved'))
  from (select message_id, created_at from traces where conversation_id = ${id} order by created_at desc limit 1) reply
), true)`;

const handedOffAt = sql`(select min(h.created_at) from handoffs h where h.conversation_id = ${id})`;

export const outcome = sql<Outcome>`case
  when ${status} in ('waiting', 'human') or ${handedOffAt} is not null
    or exists (select from messages m where m.conversation_id = ${id} and m.role = 'team') then 'handedOff'
  when exists (select from approvals a where a.conversation_id = ${id} and a.status = 'pending') then 'open'
  when ${satisfaction} = 'up' then 'resolved'
  when ${satisfaction} = 'down' then 'abandoned'
  when ${status} = 'agent' and ${endsAt} > now() then 'open'
  when ${wentUnanswered} or ${endedBadly} then 'abandoned'
  else 'resolved' end`;

/** From the first handoff to the first of these rows after it. Null without either. */
const secondsUntil = (table: "messages" | "activities", condition: SQL) => sql<number | null>`(
  select round(extract(epoch from min(later.created_at) - min(h.created_at)))::int
  from handoffs h join ${sql.raw(table)} later on later.conversation_id = h.conversation_id and later.created_at >= h.created_at
  where h.conversation_id = ${id} and ${condition})`;

export const firstReply = secondsUntil("messages", sql`later.role = 'team'`);

// Undoing a resolution clears its `undo`.
export const resolution = secondsUntil("activities", sql`later.kind = 'resolved' and later.undo is not null`);

export const isAwaitingTeam = sql<boolean>`(${handedOffAt} is not null and ${firstReply} is null)`;
