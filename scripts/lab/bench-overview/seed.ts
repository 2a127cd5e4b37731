import type { Sql } from "postgres";
import { initialState } from "@/lib/engine/state";

const REPLIES_EACH = 4;

type Owner = { workspaceId: string; agentId: string };

/**
 * Made-up conversations, spread evenly over the last 90 days. One in 5 is handed off, answered and resolved, one in 4
 * runs a procedure with a card, one in 10 hits a limit and one in 20 leaves a record.
 */
export async function seed(sql: Sql, { workspaceId, agentId }: Owner, replies: number): Promise<void> {
  const count = replies / REPLIES_EACH;
  await sql`select setseed(0.5)`;
  await sql`
    create temporary table made as
    select n, 'conv_' || lpad(n::text, 8, '0') as id, now() - interval '89 days' * n / ${count}::int - interval '1 minute' as at
    from generate_series(${count}::int, 1, -1) n`;
  // The made-up rows refer only to each other, and checking that takes longer than writing them.
  await sql`set session_replication_role = replica`;
  await sql`
    insert into conversations (id, workspace_id, agent_id, customer_id, first_message_id, test, status, satisfaction, state, created_at, updated_at)
    select id, ${workspaceId}, ${agentId}, 'visitor_' || n, 'first', false, case n % 5 when 0 then 'resolved' else 'agent' end,
      case n % 12 when 1 then 'down' when 2 then 'up' when 3 then 'up' end, ${JSON.stringify(initialState())}::text::json, at, at
    from made`;
  const eachReply = sql`from made, generate_series(1, ${REPLIES_EACH}::int) place order by n desc, place`;
  await sql`
    insert into messages (conversation_id, id, position, revision, role, parts, search_text, rating, created_at)
    select id, id || '_' || place, place, place, 'assistant', '[]', '', case when place = 2 and n % 40 = 7 then 'down' end,
      at + make_interval(secs => place) ${eachReply}`;
  await sql`
    insert into traces (message_id, conversation_id, agent_id, version, ms, input_tokens, cached_tokens, output_tokens, events, created_at)
    select id || '_' || place, id, ${agentId}, 1, 300 * power(40, random()), 1500, 1000, 80, '[]', at + make_interval(secs => place)
    ${eachReply}`;
  await sql`
    insert into trace_marks (message_id, agent_id, kind, key, name, outcome, created_at)
    select id || '_1', ${agentId}, 'limit', 'prices', 'Prices', 'fix', at + interval '1 second' from made where n % 10 = 3`;
  await sql`
    insert into procedure_runs (conversation_id, position, agent_id, version, procedure_id, name, path, outcome, created_at, updated_at)
    select id, 0, ${agentId}, 1, 'book', 'Booking', 'steps.0', case when n % 3 > 0 then 'done' end, at, at + interval '4 seconds'
    from made where n % 4 = 1`;
  await sql`
    insert into cards (id, conversation_id, message_id, status, shown, created_at)
    select id, id, id || '_3', case when n % 3 > 0 then 'accepted' else 'rejected' end, '{}', at from made where n % 4 = 1`;
  await sql`
    insert into records (id, workspace_id, agent_id, tool, label, reference, "values", fields, conversation_id, entry_agent_id, customer_id, created_at)
    select id, ${workspaceId}, ${agentId}, 'lead', 'Lead', n, '{}', '[]', id, ${agentId}, 'visitor_' || n, at from made where n % 20 = 1`;

  const handedOff = sql`from made where n % 5 = 0`;
  await sql`
    insert into handoffs (id, conversation_id, agent_id, cause, reason, created_at)
    select id, id, ${agentId}, 'agent', 'Reason ' || n % 7, at + interval '5 seconds' ${handedOff}`;
  await sql`
    insert into messages (conversation_id, id, position, revision, role, parts, search_text, created_at)
    select id, 'team', 9, 9, 'team', '[]', '', at + make_interval(secs => 10 + n % 900) ${handedOff}`;
  await sql`
    insert into activities (id, conversation_id, kind, author, undo, created_at)
    select id, id, 'resolved', 'Ana', '{}', at + make_interval(secs => 1000 + n % 9000) ${handedOff}`;
  await sql`vacuum analyze`;
}
