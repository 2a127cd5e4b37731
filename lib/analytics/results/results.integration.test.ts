import { eq, sql } from "drizzle-orm";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { db } from "@/db/client";
import { rowsOf } from "@/db/connection";
import { messages } from "@/db/schema/conversations";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { customerWith } from "@/e2e/support/customer";
import { startMailbox } from "@/e2e/support/mailbox";
import { tablesWith } from "@/e2e/support/schema-tables";
import { addMember } from "@/e2e/support/sign-in";
import {
  type AgentName,
  countBetween,
  DAY,
  type Entry,
  HOUR,
  midnightAt,
  NOON_OFFSET,
  PRICES,
  play,
  zoneAt,
} from "@/e2e/support/stories/ledger";
import { deskDefinition, modelFor, stories, UNKNOWN_QUESTION } from "@/e2e/support/stories/stories";
import { publishWorkflow } from "@/e2e/support/workflow";
import type { Overview } from "@/lib/analytics/overview/views";
import type { Page } from "@/lib/protocol/conversation";
import { type Results, resultsSchema } from "./views";
import { queueWeeklyEmails } from "./weekly-email";

const CONVERSATIONS = Number(process.env.RESULTS_CONVERSATIONS ?? stories.length);

const mailbox = await startMailbox();
afterAll(mailbox.close);
const { server, api, provider } = await startChatRig({ SMTP_URL: mailbox.url, CAUCE_RATE_LIMIT: "off" });

const timeZone = zoneAt(NOON_OFFSET);
const ids = await publishWorkflow<AgentName | "Idle">(api, {
  Billing: () => ({ prompt: "Bill.", timeZone }),
  Desk: ({ Billing }) => ({ ...deskDefinition(Billing), timeZone }),
  Idle: () => ({ prompt: "Wait.", timeZone }),
});
provider.script(modelFor(ids.Billing));
const { token } = await ok(api.post<{ token: string }>(`/agents/${ids.Desk}/test-visitors`, {}));
await customerWith(server.url, token).say("I complain");
provider.requests.length = 0;
let entries = await play(CONVERSATIONS, { url: server.url, deskId: ids.Desk, team: api, provider });

const resultsOf = async (agent: keyof typeof ids, query = "") =>
  resultsSchema.parse(await ok(api.get<Results>(`/agents/${ids[agent]}/results?${query}`)));

async function listAll(path: string, field: "id" | "conversationId" = "id") {
  const found: string[] = [];
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page: Page<Record<typeof field, string>> = await ok(
      api.get<typeof page>(`${path}&limit=100&cursor=${cursor}`),
    );
    found.push(...page.data.map((row) => row[field]));
    cursor = page.nextCursor;
  }
  return found.sort();
}

const idsOf = (some: Entry[]) => some.map(({ id }) => id).sort();

async function compare(agent: AgentName, { days = 7, offset = NOON_OFFSET, withLists = false } = {}) {
  const results = await resultsOf(agent, `days=${days}`);
  const start = midnightAt(offset) - (days - 1) * DAY;
  const spans = { current: [start, Date.now()], previous: [start - days * DAY, Date.now() - days * DAY] } as const;
  for (const period of ["current", "previous"] as const) {
    const { figures, lists, recorded } = countBetween(entries, agent, ...spans[period]);
    const { firstDay, lastDay, from, to, ...found } = results[period];
    expect(found, `${agent}, ${period}`).toEqual(figures);
    if (!withLists) continue;
    for (const [figure, expected] of Object.entries(lists)) {
      const path = `/agents/${ids[agent]}/results/conversations?days=${days}&figure=${figure}&period=${period}`;
      expect(await listAll(path), `${agent}, ${period}, ${figure}`).toEqual(idsOf(expected));
    }
    const records = `/records?${new URLSearchParams({ agentId: ids[agent], from, to })}`;
    expect(await listAll(records, "conversationId")).toEqual(idsOf(recorded));
  }
  return results;
}

it("says that the cost is unknown until prices are set, unless nothing was spent", async () => {
  expect(await resultsOf("Desk")).toMatchObject({ currency: null, current: { cost: null } });
  expect((await resultsOf("Idle")).current).toMatchObject({ conversations: 0, cost: 0 });
  for (const bad of [{ currency: "euros" }, { input: -1 }, { output: "2" }]) {
    const { body } = await api.put("/provider/prices", { ...PRICES, ...bad });
    expect(body.error?.issues?.map(({ path }) => path)).toEqual(Object.keys(bad));
  }
  for (const query of ["days=5", "until=2030-02-30", "until=0001-01-01"]) {
    expect((await api.get(`/agents/${ids.Desk}/results?${query}`)).status, query).toBe(400);
  }
  await ok(api.put("/provider/prices", PRICES));
});

it("matches the script's own count, in every figure and in the list behind it", { timeout: 120_000 }, async () => {
  await compare("Desk", { withLists: true });
  await compare("Billing", { withLists: true });
  // Every story is within 30 days.
  expect((await compare("Desk", { days: 30 })).current.conversations).toBe(CONVERSATIONS);
  expect((await compare("Billing", { days: 30 })).current.tokens.input).toBeGreaterThan(0);
});

it("emails last week to owners and admins who want it, once, on their agent's Monday morning", async () => {
  const member = (role: "admin" | "teammate") => addMember(server.url, api, role);
  const [reader, stopped, teammate] = [await member("admin"), await member("admin"), await member("teammate")];
  for (const [{ api: own }, change] of [
    [reader, { language: "es" }],
    [stopped, { weeklyResults: false }],
  ] as const) {
    const { emailAvailable, ...saved } = await ok(own.get<{ emailAvailable: boolean }>("/notifications/preferences"));
    await ok(own.put("/notifications/preferences", { ...saved, ...change }));
  }
  const today = midnightAt(NOON_OFFSET);
  const monday = today - ((new Date(today + NOON_OFFSET * HOUR).getUTCDay() + 6) % 7) * DAY;
  const jobs = (state = sql`true`) =>
    rowsOf(db(), sql`select id from pgboss.job where name = 'send-weekly-results' and ${state}`);
  const queueAt = (hour: number) => queueWeeklyEmails(new Date(monday + hour * HOUR));

  for (const hour of [7.9, 48]) await queueAt(hour);
  expect(await jobs()).toEqual([]);
  await Promise.all([queueAt(8), queueAt(8)]);
  await queueAt(30);
  expect(await jobs()).toHaveLength(Object.keys(ids).length);
  await expect.poll(() => jobs(sql`state <> 'completed'`), { timeout: 20_000 }).toEqual([]);

  const weekly = mailbox.received.filter(({ text }) => text.includes("/results?until="));
  expect(weekly.flatMap(({ to }) => to).filter((to) => [stopped.email, teammate.email].includes(to))).toEqual([]);
  expect(weekly.filter(({ text }) => text.includes(ids.Idle))).toEqual([]);
  const [mail, ...repeated] = weekly.filter(({ text }) => text.includes(ids.Desk));
  expect(repeated).toEqual([]);
  const [week, before] = [monday, monday - 7 * DAY].map(
    (end) => countBetween(entries, "Desk", end - 7 * DAY, end).lists,
  );
  expect(mail?.text).toContain(
    `Conversaciones: ${week?.conversations.length} (semana anterior: ${before?.conversations.length})`,
  );
  expect(mail?.text).toContain(`Abandonadas: ${week?.abandoned.length} (semana anterior: ${before?.abandoned.length})`);
  expect(mail?.text).toContain(`> ${UNKNOWN_QUESTION}`);
});

it("stays exact when an old conversation changes or is erased, and when the time zone changes", async () => {
  const overview = async () => (await ok(api.get<Overview>(`/agents/${ids.Desk}/overview?days=30`))).total;
  const before = await overview();
  const old = entries.filter(({ at }) => at < Date.now() - 2 * DAY);
  const joined = old.find(({ ends }) => ends === "abandoned");
  const erased = entries.filter(({ team }) => team);
  if (!joined) throw new Error("No old conversation was abandoned.");

  await ok(api.post(`/conversations/${joined.id}/replies`, { text: "Sorry for the wait." }));
  joined.ends = "handedOff";
  await compare("Desk", { days: 30 });

  expect(await tablesWith("Complaint")).toContain("public.summaries");
  for (const { id } of erased) await ok(api.post("/erasures", { conversationId: id }));
  expect(await tablesWith("Complaint")).not.toContain("public.summaries");
  entries = entries.filter((entry) => !erased.includes(entry));
  await compare("Desk", { days: 30 });
  expect(await overview()).toMatchObject({ conversations: before.conversations - erased.length, handedOff: 0 });

  const offset = NOON_OFFSET + 1;
  await ok(api.patch(`/agents/${ids.Desk}`, { timeZone: zoneAt(offset) }));
  await compare("Desk", { offset });

  await ok(api.delete(`/agents/${ids.Desk}?force=true`));
  entries = [];
  await compare("Billing", { days: 30 });
});

it("reads a summary until the passing of time changes it", async () => {
  provider.script(modelFor(ids.Billing));
  const [entry] = await play(1, { url: server.url, deskId: ids.Idle, team: api, provider });
  // The test before has summarised these hours as empty, and `play` moves a conversation into them unannounced.
  await db().execute(sql`update conversations set satisfaction_due_at = null`);
  await db().execute(sql`delete from summaries`);
  expect((await resultsOf("Idle")).current).toMatchObject({ open: 1, resolved: 0 });

  // The database's clock cannot be set, so the messages are aged instead.
  await db()
    .update(messages)
    .set({ createdAt: sql`created_at - interval '1 day'` })
    .where(eq(messages.conversationId, entry?.id ?? ""));
  expect((await resultsOf("Idle")).current).toMatchObject({ open: 1, resolved: 0 });
  const clock = vi.spyOn(Date, "now").mockReturnValue((entry?.at ?? 0) + DAY + HOUR);
  onTestFinished(() => clock.mockRestore());
  expect((await resultsOf("Idle")).current).toMatchObject({ open: 0, resolved: 1 });
});
