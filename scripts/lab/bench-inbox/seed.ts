import type { Sql } from "postgres";
import { initialState } from "@/lib/engine/state";

export const MESSAGES_EACH = 10;

type Owner = { workspaceId: string; agentId: string; userId: string };

/**
 * Made-up conversations, a minute apart and numbered from the newest: 2% waiting, 4% with the team, 14% with the agent
 * and the rest resolved. Every share is fixed, so a tenfold archive has ten times the matches of any view or word.
 */
export async function seed(sql: Sql, { workspaceId, agentId, userId }: Owner, count: number): Promise<void> {
  await sql`select setseed(0.5)`;
  await sql`
    insert into conversations (id, workspace_id, agent_id, customer_id, first_message_id, test, status, assignee_id,
      handoff_cause, handoff_reason, waiting_since, state, revision, created_at, updated_at)
    select 'conv_' || md5(n::text), ${workspaceId}, ${agentId}, 'visitor_' || md5((n / 2)::text), n::text, false,
      case when n % 50 = 0 then 'waiting' when n % 50 < 3 then 'human' when n % 50 < 10 then 'agent' else 'resolved' end,
      case when n % 50 = 1 then ${userId} end,
      case when n % 50 < 3 then 'customer' end, case when n % 50 < 3 then 'Asked for a person' end,
      case when n % 50 = 0 then at end, ${JSON.stringify(initialState())}::text::json, ${MESSAGES_EACH}, at, at
    from generate_series(1, ${count}::int) n, lateral (select now() - make_interval(mins => n) as at) times`;

  // Building the index once is several times faster than adding to it a million times.
  const [index] = await sql<
    [{ definition: string }]
  >`select pg_get_indexdef('messages_search_index'::regclass) as definition`;
  await sql`drop index messages_search_index`;
  // Eight words from 20,000, the low-numbered ones far more often, and the three that are searched for.
  await sql`
    insert into messages (conversation_id, id, position, revision, role, parts, search_text, rating, created_at)
    select 'conv_' || md5(n::text), 'msg_' || place, place, place, case place % 2 when 1 then 'user' else 'assistant' end,
      json_build_array(json_build_object('type', 'text', 'text', words)), words,
      case when place = 2 and n % 40 = 7 then 'down' end, now() - make_interval(mins => n)
    from (
      select n, place, concat_ws(' ',
        ${sql.unsafe(Array(8).fill("'w' || floor(power(20000, random()))").join(", "))},
        case when random() < 0.2 then 'pedido' end,
        case when place = 3 and n % 100 = 11 then 'factura' end,
        case when place = 5 and n % 5000 = 4321 then 'ornitorrinco' end) as words
      from generate_series(1, ${count}::int) n, generate_series(1, ${MESSAGES_EACH}::int) place
      offset 0
    ) made`;
  await sql.unsafe(index.definition);

  await sql`
    insert into notes (id, conversation_id, text, search_text)
    select 'note_' || id, id, handoff_reason, lower(handoff_reason) from conversations where handoff_reason is not null`;
  await sql`
    insert into tags (conversation_id, workspace_id, name)
    select 'conv_' || md5(n::text), ${workspaceId}, 'refund' from generate_series(1, ${count}::int, 20) n`;
  await sql`
    insert into reviews (conversation_id, message_id, mark, comment, author)
    select 'conv_' || md5(n::text), 'msg_2', 'bad', '', 'Ana' from generate_series(1, ${count}::int, 100) n`;
  await sql`vacuum analyze`;
}
