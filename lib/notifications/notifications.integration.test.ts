import { and, eq, sql } from "drizzle-orm";
import { Webhook as Verifier } from "standardwebhooks";
import { afterAll, describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { rowsIn } from "@/db/connection";
import { deliveries, notifications, webhooks } from "@/db/schema/notifications";
import { type Api, ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { customerWith, eventReader, newCustomer } from "@/e2e/support/customer";
import { calls } from "@/e2e/support/definitions";
import { startMailbox } from "@/e2e/support/mailbox";
import { addMember, createOwnedWorkspace } from "@/e2e/support/sign-in";
import { handOff } from "@/lib/conversations/hand-off";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { failure } from "@/lib/engine/handoffs";
import { running } from "@/lib/platform/jobs/job";
import type { Page } from "@/lib/protocol/conversation";
import type { Me } from "@/lib/workspaces/views";
import { deliveryJobs, RETRIES } from "./deliveries/jobs";
import { defaultPreferences } from "./preferences";
import { pruneNotifications } from "./prune";
import type { BellState, Delivery, WebhookWithSecret } from "./views";

const mailbox = await startMailbox();
afterAll(mailbox.close);
const { server, provider, toolServer: receiver } = await startChatRig({ SMTP_URL: mailbox.url });

const patiently = { timeout: 60_000 };

async function newTeam() {
  const { api, owner, id } = await createOwnedWorkspace(server.url);
  const agentId = await publishAgent(api, { name: "Tienda", language: "es", prompt: "Ayuda." });
  async function handedOff(reason = "Reembolso", token?: string) {
    provider.script(() => calls("hand_off", { reason, summary: "Pedido 7" }));
    const customer = token ? customerWith(server.url, token) : await newCustomer(server.url, agentId);
    await customer.say("Quiero mi dinero");
    return Object.assign(customer, { path: `/conversations/${customer.conversationId}` });
  }
  const log = async (search = "") => (await ok(api.get<Page<Delivery>>(`/deliveries?${search}`))).data;
  return {
    id,
    api,
    owner,
    agentId,
    handedOff,
    log,
    addWebhook: (extra = {}) => ok(api.post<WebhookWithSecret>("/webhooks", { url: `${receiver.url}/hook`, ...extra })),
    /** The newest delivery of a channel, once it looks like `expected`. */
    async reaches(channel: string, expected: Partial<Delivery>) {
      const newest = async () => (await log(`channel=${channel}`))[0];
      await expect.poll(newest, patiently).toMatchObject(expected);
      return String((await newest())?.id);
    },
  };
}

const bellOf = ({ api }: { api: Api }) => ok(api.get<BellState>("/notifications"));
const idOf = async ({ api }: { api: Api }) => (await ok(api.get<Me>("/me"))).user.id;

/** Brings retries forward until the delivery is settled, optionally as if it had already had that many. */
async function skipBackoff(id: string, retries = 0) {
  async function hurry() {
    await db().execute(sql`
      update pgboss.job set start_after = now() - interval '1 minute', retry_count = greatest(retry_count, ${retries})
      where singleton_key = ${id} and state < 'active'`);
    for (const { name } of Object.values(deliveryJobs)) running().wake?.(name);
    return db().$count(deliveries, and(eq(deliveries.id, id), eq(deliveries.status, "pending")));
  }
  await expect.poll(hurry, patiently).toBe(0);
}

describe("members", () => {
  it("hear of a handoff live and by email, as each chose, with the customer's words as text", async () => {
    const team = await newTeam();
    const luis = await addMember(server.url, team.api, "teammate");
    const quiet = await addMember(server.url, team.api, "teammate");
    const off = { dashboard: false, email: false };
    await ok(luis.api.put("/notifications/preferences", { ...defaultPreferences, language: "en" }));
    await ok(quiet.api.put("/notifications/preferences", { ...defaultPreferences, handoff: off }));
    const live = eventReader(
      await fetch(`${server.url}/api/v1/notifications/events`, { headers: { cookie: luis.cookie } }),
    );
    await live.until(({ event }) => event === "bell");

    const { conversationId } = await team.handedOff("<b>Cobro</b>\r\nBcc: x@example.com");
    const heard = await live.until(({ data }) => JSON.parse(data).unread === 1);
    expect(JSON.parse(heard?.data ?? "").data).toMatchObject([
      { kind: "handoff", conversationId, detail: "<b>Cobro</b> Bcc: x@example.com — Pedido 7", read: false },
    ]);
    const mail = await mailbox.waitFor(luis.email, `${server.url}/inbox/${conversationId}`);
    expect(mail.text).toContain("A customer is waiting for the team");
    expect(mail.text).toContain("> Bcc: x@example.com");
    expect(mail.headers).toContain("Content-Type: text/plain");
    expect(mail.headers).not.toContain("x@example.com");
    await mailbox.waitFor(team.owner.email, "Un cliente espera al equipo");
    expect((await team.log()).map(({ recipient }) => recipient).sort()).toEqual([luis.email, team.owner.email].sort());
    expect((await bellOf(quiet)).data).toEqual([]);

    await ok(luis.api.post("/notifications/read", { conversationId: "another" }));
    expect((await bellOf(luis)).unread).toBe(1);
    await ok(luis.api.post("/notifications/read", { conversationId }));
    await live.until(({ data }) => JSON.parse(data).unread === 0);
    expect((await bellOf(team.owner)).unread).toBe(1);

    await live.hangUp();

    await ok(team.api.delete(`/members/${await idOf(luis)}`));
    await team.handedOff();
    expect(await team.log()).toHaveLength(3);
  });

  it("hear of a colleague's assignment, and of a customer's messages once until they answer", async () => {
    const team = await newTeam();
    const luis = await addMember(server.url, team.api, "teammate");
    const customer = await team.handedOff();
    const latest = async () => (await bellOf(luis)).data.filter(({ kind }) => kind !== "handoff");

    await ok(team.owner.api.patch(customer.path, { assigneeId: await idOf(team.owner) }));
    for (const _twice of [1, 2]) await ok(team.owner.api.patch(customer.path, { assigneeId: await idOf(luis) }));
    expect(await latest()).toMatchObject([{ kind: "assigned", who: "Ana Torres" }]);

    await customer.say("¿Hola?");
    await customer.say("¿Sigues ahí?");
    expect(await latest()).toMatchObject([{ kind: "message", detail: "¿Hola?" }, { kind: "assigned" }]);
    await ok(luis.api.post(`${customer.path}/replies`, { text: "Aquí estoy" }));
    await customer.say("Gracias");
    expect(await latest()).toMatchObject([{ kind: "message", detail: "Gracias" }, { kind: "assigned" }]);

    const emailed = (await team.log()).filter(({ recipient }) => recipient === luis.email);
    expect(emailed.map(({ event }) => event).sort()).toEqual(["assigned", "handoff", "message"]);
    expect((await bellOf(team.owner)).data).toMatchObject([{ kind: "handoff" }]);
  });

  it("stop hearing of a customer whom a colleague took, and the one who returns is nobody's", async () => {
    const team = await newTeam();
    const luis = await addMember(server.url, team.api, "teammate");
    const [customer, other] = [await team.handedOff(), await team.handedOff()];
    const unread = async () => (await bellOf(team.owner)).data.filter(({ read }) => !read);
    await ok(luis.api.post(`${customer.path}/replies`, { text: "Hecho" }));
    expect(await unread()).toMatchObject([{ conversationId: other.conversationId }]);

    await ok(luis.api.patch(customer.path, { status: "resolved" }));
    await customer.say("Otra cosa");
    expect(await ok(team.api.get(customer.path))).toMatchObject({ status: "waiting", assigneeId: null });
    await ok(team.owner.api.post(`${customer.path}/replies`, { text: "Dime" }));
    await customer.say("La factura");
    expect(await unread()).toMatchObject([{ detail: "La factura" }, { conversationId: other.conversationId }]);
  });

  it("hear of each customer whom a removed member had, in one email", async () => {
    const team = await newTeam();
    const luis = await addMember(server.url, team.api, "teammate");
    for (const { path } of [await team.handedOff(), await team.handedOff()])
      await ok(luis.api.post(`${path}/replies`, { text: "Lo reviso" }));
    const emails = (await team.log()).length;
    await ok(team.api.delete(`/members/${await idOf(luis)}`));
    expect([(await bellOf(team.owner)).unread, (await team.log()).length]).toEqual([2, emails + 1]);
  });

  it("hear nothing of a test conversation, or of a handoff that was rolled back", async () => {
    const team = await newTeam();
    await team.addWebhook();
    const { token } = await ok(team.api.post<{ token: string }>(`/agents/${team.agentId}/test-visitors`, {}));
    expect((await (await team.handedOff("Prueba", token)).read()).status).toBe("waiting");

    provider.script(() => ({ text: "Hola" }));
    const customer = await newCustomer(server.url, team.agentId);
    await customer.say("Hola");
    const ofTeam = sql`singleton_key in (select id from deliveries where workspace_id = ${team.id})`;
    const orphans = sql`name = 'call-webhook' and state = 'created' and singleton_key not in (select id from deliveries)`;
    const undone = withConversation(byId(String(customer.conversationId)), async (locked) => {
      await handOff(locked, failure({ definition: { language: "es" } }, "Se cortó"));
      expect(await locked.tx.$count(sql`pgboss.job`, ofTeam)).toBe(2);
      throw new Error("Undone");
    });
    await expect(undone).rejects.toThrow("Undone");
    expect(await db().$count(sql`pgboss.job`, orphans)).toBe(0);
    expect(await team.log()).toEqual([]);
    expect((await bellOf(team.owner)).data).toEqual([]);
  });

  it("get their email when the mail server is back, and an unknown address is not tried again", async () => {
    const team = await newTeam();
    mailbox.setDown(true);
    await team.handedOff();
    const id = await team.reaches("email", { status: "pending", lastError: expect.stringContaining("421") });
    mailbox.setDown(false);
    await skipBackoff(id);
    await team.reaches("email", { status: "sent", lastError: null });
    expect((await mailbox.waitFor(team.owner.email, "/inbox/")).headers).toContain(`Message-ID: <${id}@`);

    await db()
      .update(deliveries)
      .set({ status: "failed", recipient: "bounce@example.com" })
      .where(eq(deliveries.id, id));
    await ok(team.api.post(`/deliveries/${id}/retry`));
    await team.reaches("email", { status: "failed", lastError: expect.stringContaining("No such user") });
  });
});

describe("a webhook", () => {
  it("is retried with one id and a valid signature until the receiver takes it", async () => {
    const team = await newTeam();
    const { id: webhookId, secret } = await team.addWebhook();
    const verified: unknown[] = [];
    receiver.respond(({ body, headers }) => {
      verified.push(new Verifier(secret).verify(JSON.stringify(body), headers as Record<string, string>));
      return { status: verified.length === 1 ? 503 : 204 };
    });
    const customer = await team.handedOff("Reembolso ñ");
    await expect.poll(() => verified.length, patiently).toBeGreaterThan(0);
    const id = String(receiver.requests[0]?.headers["webhook-id"]);
    await skipBackoff(id);
    await team.reaches("webhook", { id, status: "sent", attempts: 2, lastError: null });
    expect(receiver.requests.map(({ headers }) => headers["webhook-id"])).toEqual([id, id]);
    expect(verified[1]).toEqual(verified[0]);
    expect(verified[0]).toMatchObject({
      type: "conversation.handed_off",
      data: {
        conversation: { status: "waiting", url: `${server.url}/inbox/${customer.conversationId}` },
        handoff: { cause: "agent", reason: "Reembolso ñ", summary: "Pedido 7" },
      },
    });
    expect((await team.api.post(`/deliveries/${id}/retry`)).status).toBe(409);

    await ok(team.api.patch(`/webhooks/${webhookId}`, { events: ["conversation.resolved"] }));
    await ok(team.api.patch(customer.path, { assigneeId: await idOf(team.owner) }));
    await ok(team.api.patch(customer.path, { status: "resolved" }));
    await team.reaches("webhook", { event: "conversation.resolved", status: "sent" });
    await ok(team.api.patch(`/webhooks/${webhookId}`, { enabled: false, events: ["conversation.handed_off"] }));
    await team.handedOff();
    expect(await team.log("channel=webhook")).toHaveLength(2);
  });

  it("fails after its last retry, and goes to the mended address when retried by hand", async () => {
    const team = await newTeam();
    const webhook = await team.addWebhook();
    receiver.respond(({ path }) => ({ status: path === "/new" ? 200 : 302, headers: { location: "/new" } }));
    await team.handedOff();
    const id = await team.reaches("webhook", { lastError: expect.stringContaining("redirects (302)") });
    await skipBackoff(id, RETRIES - 1);
    await team.reaches("webhook", { status: "failed" });

    await ok(team.api.patch(`/webhooks/${webhook.id}`, { url: `${receiver.url}/new` }));
    await ok(team.api.post(`/deliveries/${id}/retry`));
    await team.reaches("webhook", { id, status: "sent", recipient: `${receiver.url}/new` });

    const longAgo = { createdAt: new Date(Date.now() - 31 * 86_400_000) };
    await db().update(deliveries).set(longAgo).where(eq(deliveries.id, id));
    await db().update(notifications).set(longAgo).where(eq(notifications.workspaceId, team.id));
    await pruneNotifications();
    expect(await team.log()).toMatchObject([{ channel: "email" }]);
    expect((await bellOf(team.owner)).data).toEqual([]);
  });

  it("is switched off when its address answers 410", async () => {
    const team = await newTeam();
    await team.addWebhook();
    receiver.respond(() => ({ status: 410 }));
    await team.handedOff();
    await team.reaches("webhook", { attempts: 1 });
    expect(await team.log("channel=webhook")).toMatchObject([
      { status: "failed", lastError: expect.stringContaining("switched off") },
    ]);
    await team.handedOff();
    expect(await team.log("channel=webhook")).toHaveLength(1);
  });

  it.each([
    ["7200", 2],
    [new Date(Date.now() + 5 * 3_600_000).toUTCString(), 5],
    ["99999999999", 24],
  ])("waits for as long as Retry-After asks (%#)", async (wait, hours) => {
    const team = await newTeam();
    await team.addWebhook();
    receiver.respond(() => ({ status: 429, headers: { "retry-after": wait } }));
    await team.handedOff();
    const id = await team.reaches("webhook", { status: "pending", attempts: 1 });
    const waits = async () =>
      rowsIn(
        await db().execute(sql`
          select round(extract(epoch from start_after - now()) / 3600)::int as hours
          from pgboss.job where singleton_key = ${id} and state < 'completed'`),
      );
    await expect.poll(waits, patiently).toEqual([{ hours }]);
    receiver.respond(() => ({}));
    await skipBackoff(id);
    await team.reaches("webhook", { status: "sent", attempts: 2 });
  });

  it("keeps its secret, refuses bad addresses, and is only its own admins' to touch", async () => {
    const [team, other] = [await newTeam(), await newTeam()];
    const luis = await addMember(server.url, team.api, "teammate");
    const { id, secret: first } = await team.addWebhook();
    const stored = await db().select().from(webhooks);
    expect(JSON.stringify([stored, await ok(team.api.get("/webhooks"))])).not.toContain(first.slice(6));

    const { secret } = await ok(team.api.post<WebhookWithSecret>(`/webhooks/${id}/secret`));
    receiver.respond(({ body, headers }) => {
      new Verifier(secret).verify(JSON.stringify(body), headers as Record<string, string>);
      return { status: 404 };
    });
    const test = await ok(team.api.post<Delivery>(`/webhooks/${id}/test`, {}, { "accept-language": "es" }));
    expect(test).toMatchObject({ event: "webhook.test", status: "failed", lastError: "La dirección respondió 404." });

    const unlisted = `http://127.0.0.2:${new URL(receiver.url).port}`;
    for (const [body, path, words] of [
      [{ url: unlisted }, "url", "CAUCE_ALLOW_HOSTS"],
      [{ url: "example" }, "url", "full http"],
      [{ url: receiver.url, events: [] }, "events", "at least one"],
    ] as const) {
      for (const { body: answer } of [
        await team.api.post("/webhooks", body),
        await team.api.patch(`/webhooks/${id}`, body),
      ])
        expect(answer.error?.issues).toEqual([{ path, message: expect.stringContaining(words) }]);
    }
    for (const [method, path] of [
      ["PATCH", `/webhooks/${id}`],
      ["POST", `/webhooks/${id}/test`],
      ["POST", `/webhooks/${id}/secret`],
      ["POST", `/deliveries/${test.id}/retry`],
      ["DELETE", `/webhooks/${id}`],
    ] as const) {
      expect((await other.api.send(method, path, {})).status).toBe(404);
      expect((await luis.api.send(method, path, {})).status).toBe(403);
    }
    expect(await other.log()).toEqual([]);
    await ok(team.api.delete(`/webhooks/${id}`));
    expect(await team.log()).toEqual([]);
  });
});
