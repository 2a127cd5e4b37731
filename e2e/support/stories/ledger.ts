// Plays stories, moves them back in time and counts them by itself. It shares no code with lib/analytics.
import { sql } from "drizzle-orm";
import { db } from "@/db/client";
import { rowsOf } from "@/db/connection";
import type { Api } from "@/e2e/support/api";
import { newCustomer } from "@/e2e/support/customer";
import type { Provider } from "@/e2e/support/provider";
import { agentIn } from "@/e2e/support/workflow";
import { actionsOf, CACHED_TOKENS, HOURS_QUESTION, type Story, stories } from "./stories";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

const NOW = Date.now();

/** The hours east of UTC at which it is now between noon and one, so that no day turns during a run. */
export const NOON_OFFSET = 12 - new Date(NOW).getUTCHours();

export const zoneAt = (offset: number) => `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset)}`;

export const midnightAt = (offset: number) => NOW - ((NOW + offset * HOUR) % DAY);

/** Days ago and the hour, on both sides of every boundary: midnight, a day of silence, and each period's ends. */
const STARTS = [
  ...[0.1, 9].map((hour) => [0, hour]),
  ...[1, 3, 6, 7, 10, 13, 14].flatMap((daysAgo) => [0.1, 9, 16, 23.9].map((hour) => [daysAgo, hour])),
].map(([daysAgo = 0, hour = 0]) => midnightAt(NOON_OFFSET) - daysAgo * DAY + hour * HOUR);

export type AgentName = "Desk" | "Billing";

export type Entry = Story & {
  id: string;
  at: number;
  /** In seconds from the handoff, where the team did either. */
  repliedAfter: number;
  resolvedAfter: number;
  calls: { agent: string; cached: number }[];
};

type Stage = { url: string; deskId: string; team: Api; provider: Provider };

export async function play(count: number, { url, deskId, team, provider }: Stage): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (let index = 0; index < count; index++) {
    // The two lengths have no common factor, so a long run pairs each story with many starts.
    const [story, at] = [stories[index % stories.length], STARTS[(index * 7) % STARTS.length]];
    if (!story || !at) throw new Error("There are no stories.");
    const customer = await newCustomer(url, deskId);
    for (const step of story.steps) await step(actionsOf(customer, team));
    const calls = provider.requests.splice(0).map((request) => ({
      agent: agentIn(request) || "Desk",
      cached: String(request.last.content).endsWith(HOURS_QUESTION) ? CACHED_TOKENS : 0,
    }));
    const repliedAfter = 20 + ((index * 397) % 5000);
    const times = { at, repliedAfter, resolvedAfter: repliedAfter + 100 + ((index * 131) % 3000) };
    entries.push({ ...story, ...times, id: customer.conversationId ?? "", calls });
  }
  await moveBack(entries);
  return entries;
}

/** Shifts every time of each conversation alike, and then gives the team the delays that the entry says. */
async function moveBack(entries: Entry[]): Promise<void> {
  const columns = await rowsOf<{ name: string; changes: string }>(
    db(),
    sql`select table_name as name, string_agg(format('%1$I = t.%1$I + shift', column_name), ', ') as changes
        from information_schema.columns where table_schema = 'public' and data_type = 'timestamp with time zone'
        and (table_name in ('conversations', 'trace_marks') or table_name in
          (select table_name from information_schema.columns where column_name = 'conversation_id'))
        group by 1`,
  );
  const keys: Record<string, string> = {
    conversations: "t.id = plan.id",
    trace_marks: "t.message_id in (select message_id from traces where conversation_id = plan.id)",
  };
  await db().transaction(async (tx) => {
    await tx.execute(sql`create temporary table plan on commit drop as
      select e.*, to_timestamp(e.at / 1000) - c.created_at as shift
      from json_to_recordset(${JSON.stringify(entries)}::text::json) as e(id text, at float8, "repliedAfter" int, "resolvedAfter" int)
      join conversations c using (id) for update of c`);
    for (const { name, changes } of columns) {
      await tx.execute(
        sql.raw(`update ${name} t set ${changes} from plan where ${keys[name] ?? "t.conversation_id = plan.id"}`),
      );
    }
    const handedOff = sql`from plan join handoffs h on h.conversation_id = plan.id where t.conversation_id = plan.id`;
    // A second reply comes a minute after the first.
    await tx.execute(sql`update messages t set created_at = h.created_at + make_interval(secs => "repliedAfter" + 60 *
      (select count(*) from messages m where m.conversation_id = plan.id and m.role = 'team' and m.position < t.position))
      ${handedOff} and t.role = 'team'`);
    await tx.execute(sql`update activities t set created_at = h.created_at + make_interval(secs => "resolvedAfter")
      ${handedOff} and t.kind = 'resolved'`);
  });
}

function middleOf(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const half = sorted.length / 2;
  const [low = 0, high = 0] = [sorted[Math.ceil(half) - 1], sorted[Math.floor(half)]];
  return { count: values.length, medianSeconds: values.length > 0 ? (low + high) / 2 : null };
}

export const PRICES = { currency: "EUR", input: 3, cachedInput: 0.5, output: 20 };

/** What an agent's results should say between two instants, and which conversations each figure should open. */
export function countBetween(entries: Entry[], agent: AgentName, from: number, to: number) {
  const begun = entries.filter(({ at }) => at >= from && at < to);
  const own = begun.filter(({ reachesSpecialist }) => agent === "Desk" || reachesSpecialist);
  const isOpen = ({ ends, isClosed, at }: Entry) => ends !== "handedOff" && !isClosed && NOW - at < DAY;
  const ended = (how: Story["ends"]) => own.filter((entry) => entry.ends === how && !isOpen(entry));
  const counted = {
    conversations: own,
    resolved: ended("resolved"),
    handedOff: ended("handedOff"),
    abandoned: ended("abandoned"),
    open: own.filter(isOpen),
    helped: own.filter(({ said }) => said === "helped"),
    notHelped: own.filter(({ said }) => said === "notHelped"),
    awaitingTeam: own.filter(({ team }) => team === "silent"),
  };
  const firstReply = own.filter(({ team }) => team === "replied" || team === "resolved");
  const resolution = own.filter(({ team }) => team === "resolved");
  const cost = begun.filter(({ calls }) => calls.some((call) => call.agent === agent));
  const calls = begun.flatMap((entry) => entry.calls).filter((call) => call.agent === agent);
  const cachedInput = calls.reduce((sum, { cached }) => sum + cached, 0);
  const [input, output] = [100 * calls.length, 10 * calls.length];
  const recorded = agent === "Desk" ? own.filter(({ records }) => records) : [];
  return {
    figures: {
      ...Object.fromEntries(Object.entries(counted).map(([name, list]) => [name, list.length])),
      firstReply: middleOf(firstReply.map(({ repliedAfter }) => repliedAfter)),
      resolution: middleOf(resolution.map(({ resolvedAfter }) => resolvedAfter)),
      records: recorded.length,
      tokens: { input, cachedInput, output },
      cost: ((input - cachedInput) * PRICES.input + cachedInput * PRICES.cachedInput + output * PRICES.output) / 1e6,
    },
    lists: { ...counted, firstReply, resolution, cost },
    recorded,
  };
}
