import tls from "node:tls";
import { eq, isNotNull, sql } from "drizzle-orm";
import MailComposer from "nodemailer/lib/mail-composer";
import PostalMime from "postal-mime";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { db } from "@/db/client";
import { channelEvents, channels } from "@/db/schema/channels";
import { outbox } from "@/db/schema/outbox";
import { apiClient, createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { httpTool } from "@/e2e/support/definitions";
import { uploadOf } from "@/e2e/support/documents";
import { hasDovecot, MAIL_PASSWORD, startDovecot } from "@/e2e/support/dovecot";
import { startMailbox } from "@/e2e/support/mailbox";
import { startToolServer } from "@/e2e/support/tool-server";
import * as polling from "@/lib/channels/inbound/poll";
import type { ChannelView, LinkedCard } from "@/lib/channels/views";
import { newId } from "@/lib/definition/new-id";
import { loadDemo } from "@/lib/demo/clinic";
import { demoDefinition } from "@/lib/demo/definition";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import * as guard from "@/lib/platform/outbound/guarded-fetch";
import { settings } from "@/lib/platform/settings";
import { textOf } from "@/lib/protocol/parts";

// Each test polls when it needs to, and the worker must not take that turn from it.
vi.spyOn(polling, "dueChannels").mockResolvedValue([]);

type Mail = NonNullable<ConstructorParameters<typeof MailComposer>[0]>;

const ANA = "ana@example.com";
const PDF = Buffer.from("%PDF-1.4 a");
const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });

async function start() {
  const [app, dovecot, toolServer] = await Promise.all([
    startApp({ CAUCE_DEMO: "on" }),
    startDovecot(),
    startToolServer(),
  ]);
  const logins: string[] = [];
  const smtp = await startMailbox({
    key: dovecot.key,
    cert: dovecot.cert,
    disabledCommands: [],
    onAuth({ username = "", password }, _, done) {
      logins.push(username);
      done(password === MAIL_PASSWORD ? null : new Error("No"), { user: username });
    },
  });
  // As NODE_EXTRA_CA_CERTS would.
  const trust = { ca: [dovecot.cert] };
  const { createSecureContext } = tls;
  const spy = vi.spyOn(tls, "createSecureContext");
  spy.mockImplementation((options) => createSecureContext({ ...options, ...trust }));
  async function stop() {
    spy.mockRestore();
    await app.stop();
    await Promise.all([dovecot.stop(), smtp.close(), toolServer.close()]);
  }
  return { ...(await createWorkspace(app.url)), app, dovecot, smtp, toolServer, logins, trust, stop };
}

describe.skipIf(!hasDovecot)("email, which needs Debian's dovecot-imapd", () => {
  let rig: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    rig = await start();
  });
  afterAll(() => rig.stop());

  /** A new agent with no model, and its mailbox, which holds one old email. */
  async function connect(definition: object = {}, more: object = {}) {
    const { api, dovecot, smtp } = rig;
    const agentId = await publishAgent(api, { name: "Shop", language: "en", ...definition });
    const address = `${newId("shop")}@example.com`;
    const compose = (mail: Mail) => new MailComposer({ from: ANA, to: address, ...mail }).compile().build();
    dovecot.deliver(address, await compose({ text: "Old", date: new Date(Date.now() - 60_000) }));
    const servers = { imapHost: "localhost", imapPort: dovecot.tlsPort, imapSecurity: "tls", smtpHost: "localhost" };
    const body = { kind: "email", address, password: MAIL_PASSWORD, ...servers, smtpPort: smtp.port, ...more };
    const { id } = await ok(api.post<ChannelView>(`/agents/${agentId}/channels`, body));

    const unprocessed = () => db().$count(channelEvents, isNotNull(channelEvents.queue));
    async function conversations() {
      const { data } = await ok(api.get<{ data: { id: string }[] }>(`/conversations?agentId=${agentId}`));
      return Promise.all(data.map((one) => ok(api.get<TeamConversation>(`/conversations/${one.id}`))));
    }
    /** Polls now, and waits until all that it found has been answered. */
    async function poll() {
      await db().update(channels).set({ pollAt: sql`now()` }).where(eq(channels.id, id));
      await polling.pollChannel(id);
      await soon(unprocessed).toBe(0);
      await soon(isIdle).toBe(true);
    }
    const isIdle = async () =>
      !(await conversations()).some(({ replying }) => replying) &&
      (await db().$count(outbox, eq(outbox.status, "queued"))) === 0;
    const sent = () =>
      Promise.all(
        smtp.received
          .filter(({ from }) => from === address)
          .map(async ({ source, to }) => ({ ...(await PostalMime.parse(source)), source, to })),
      );
    async function write(...mails: Mail[]) {
      for (const mail of mails) dovecot.deliver(address, await compose(mail));
      await poll();
    }
    const asked = async () =>
      (await conversations())
        .flatMap(({ messages }) => messages.filter(({ role }) => role === "user"))
        .map(({ parts }) => textOf(parts))
        .sort();
    /** The card that the last email links to. */
    async function lastCard() {
      await soon(isIdle).toBe(true);
      const holder = apiClient(rig.app.url, /\/card#(\S+)/.exec((await sent()).at(-1)?.text ?? "")?.[1]);
      const { card } = await ok(holder.get<LinkedCard>("/card"));
      return { ...card, accept: (value?: unknown) => ok(holder.post("/card", { status: "accepted", value })) };
    }
    return {
      path: `/agents/${agentId}/channels/${id}`,
      address,
      compose,
      write,
      poll,
      sent,
      asked,
      conversations,
      lastCard,
    };
  }

  it("sends the password only over verified TLS, and only to a host that it may reach", async () => {
    const { api, dovecot, smtp, logins, trust } = rig;
    const { path, address } = await connect();
    const test = async (patch: object = {}) => {
      await ok(api.patch(path, { password: MAIL_PASSWORD, ...patch }));
      return (await ok(api.post<{ message: string }>(`${path}/test`))).message;
    };
    expect(await test()).toBe(address);
    expect(await test({ imapPort: dovecot.port, imapSecurity: null })).toBe(address);
    expect(await test({ password: "wrong" })).toContain("refused the user name or password");
    expect(await test({ folder: "Nowhere" })).toContain('no folder named "Nowhere"');
    expect((await api.patch(path, { smtpHost: "smtp://localhost/" })).status).toBe(400);

    logins.length = 0;
    expect(await test({ folder: null, smtpHost: "127.0.0.1" })).toMatch(/not in the cert's list/);
    const plain = await startMailbox();
    expect(await test({ smtpPort: plain.port })).toMatch(/STARTTLS/);
    await plain.close();
    trust.ca = [];
    expect(await test({ smtpHost: "localhost", smtpPort: smtp.port })).toMatch(/self.signed/);
    trust.ca = [dovecot.cert];
    const { allowHosts } = settings();
    settings().allowHosts = [`localhost:${dovecot.port}`];
    expect(await test({ imapSecurity: "none" })).toContain(`add localhost:${smtp.port} to CAUCE_ALLOW_HOSTS`);
    // As if the server's address were public.
    const lookup = vi.spyOn(guard, "permittedAddress").mockResolvedValue({ address: "127.0.0.1", family: 4 });
    expect(await test({ smtpSecurity: "none" })).toContain("unencrypted");
    lookup.mockRestore();
    settings().allowHosts = allowHosts;
    expect(logins).toEqual([]);
  });

  it("completes the demo's booking with no model", async () => {
    const demo = demoDefinition(await loadDemo("es"), rig.app.url);
    // The free ones need a model, and name a document.
    const procedures = demo.procedures?.filter(({ type }) => type === "structured");
    const { write, sent, lastCard } = await connect({ ...demo, procedures }, { drafts: false });
    await write({ subject: "Cita", text: "Quiero pedir una cita.\n\nSaludos,\nAna", messageId: "<1@example.com>" });
    const [first] = await sent();
    await write({
      subject: "Re: Cita",
      text: `Sí\n\n${first?.text?.replace(/^/gm, "> ")}`,
      inReplyTo: first?.messageId,
    });

    const bookings = async () => (await (await fetch(`${rig.app.url}/api/demo/bookings`)).json()).data;
    await (await lastCard()).accept();
    const slots = await lastCard();
    expect((await sent()).at(-1)?.text).toContain(`• ${slots.options?.[0]?.label}`);
    await slots.accept(slots.options?.at(-1)?.value);
    await (await lastCard()).accept({ name: "Ana Paz", email: ANA, service: "dental" });
    const confirm = await lastCard();
    expect(await bookings()).toEqual([]);
    await confirm.accept();
    await soon(async () => (await sent()).length).toBe(6);
    const [{ code }] = await bookings();
    expect((await sent()).at(-1)).toMatchObject({
      to: [ANA],
      subject: "Re: Cita",
      text: expect.stringContaining(code),
    });
    expect(first).toMatchObject({
      inReplyTo: "<1@example.com>",
      source: expect.stringContaining("Auto-Submitted: auto-replied"),
    });
  });

  it("drafts by default, keeps files and folded text, and tells the team of a bounce", async () => {
    const { api, dovecot } = rig;
    const { address, write, poll, sent, conversations } = await connect({}, { name: 'Shop "A" <b>' });
    const subject = "=?utf-8?Q?Hi=0D=0ABcc:_eve@example.com?=";
    const attachments = [
      { filename: "año.pdf", content: PDF },
      { filename: "plan.docx", content: "PK" },
    ];
    await write({ subject, html: "<p>Hours?</p><div id='Signature'>Ana Paz</div>", attachments });
    const [{ id, messages, notes }] = (await conversations()) as [TeamConversation];
    expect(messages[0]?.parts).toMatchObject([{ folded: "--\nAna Paz" }, { name: "año.pdf" }]);
    expect(notes).toMatchObject([{ text: expect.stringContaining("plan.docx") }]);
    expect(await sent()).toEqual([]);

    const file = await ok(api.post<{ id: string }>(`/conversations/${id}/files`, uploadOf("quote.pdf", PDF)));
    await ok(api.post(`/conversations/${id}/replies`, { text: "<b>Nine</b> to five", fileIds: [file.id] }));
    await poll();
    const [reply, ...others] = await sent();
    expect(others).toEqual([]);
    expect(reply).toMatchObject({
      to: [ANA],
      from: { name: 'Shop "A" <b>', address },
      subject: "Re: Hi Bcc: eve@example.com",
      text: expect.stringContaining("<b>Nine</b> to five"),
      attachments: [{ filename: "quote.pdf" }],
    });
    expect(reply?.source).not.toMatch(/text\/html|Auto-Submitted/);

    for (const action of ["delayed", "failed"]) {
      expect((await conversations())[0]?.messages.at(-1)?.delivery?.status).toBe("sent");
      const report = `From: MAILER-DAEMON@example.com\nSubject: ${action}\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n\n--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nAction: ${action}\nDiagnostic-Code: smtp; 550 5.1.1\n No such user\n--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: ${reply?.messageId}\n--b--\n`;
      dovecot.deliver(address, report.replaceAll("\n", "\r\n"));
      await poll();
    }
    expect(await conversations()).toMatchObject([
      { notes: [{}, { text: expect.stringContaining("550 5.1.1 No such user") }] },
    ]);
  });

  it("keeps a thread from a stranger, and runs no write on an email's word", async () => {
    const { api, toolServer } = rig;
    const run = { type: "tool", tool: "close" };
    const procedure = (trigger: string, ...steps: object[]) => ({ type: "structured", name: trigger, trigger, steps });
    const { write, sent, conversations, lastCard } = await connect(
      {
        tools: [httpTool(toolServer.url, "close")],
        procedures: [
          procedure("Close my account", run),
          procedure("Cancel the newsletter", { type: "card", action: { type: "confirm", message: "Sure?" } }, run),
        ],
      },
      { drafts: false },
    );
    await write({ text: "Cancel the newsletter", messageId: "<1@example.com>" });
    await (await lastCard()).accept();
    await soon(() => toolServer.requests.length).toBe(1);

    const inThread = { text: "Close my account", references: "<1@example.com>" };
    await write({ ...inThread, from: "eve@example.com" }, { ...inThread, replyTo: "mal@example.com" }, inThread);
    const all = await conversations();
    const askedBy = all.map(({ channel, messages }) => [
      channel?.address,
      messages.filter(({ role }) => role === "user").length,
    ]);
    expect(Object.fromEntries(askedBy)).toEqual({ [ANA]: 2, "eve@example.com": 1, "mal@example.com": 1 });
    const toOthers = (await sent()).filter(({ to }) => to.join() !== ANA);
    expect(toOthers.map(({ text }) => /newsletter|Sure|card#/.test(text ?? ""))).toEqual([false, false]);

    const { data } = await ok(api.get<{ data: { id: string }[] }>("/approvals?status=pending"));
    expect([data.length, toolServer.requests.length]).toEqual([3, 1]);
    await ok(api.post(`/approvals/${data[0]?.id}`, { status: "approved" }));
    await soon(() => toolServer.requests.length).toBe(2);
  });

  it("clears a poll's error once a poll works, and no other", async () => {
    const { api } = rig;
    const { path, poll } = await connect();
    const errorAfter = async (patch: object) => {
      await ok(api.patch(path, { password: MAIL_PASSWORD, ...patch }));
      await poll();
      return (await ok(api.get<ChannelView>(path))).health.lastError?.message;
    };
    expect(await errorAfter({ folder: "Nowhere" })).toContain("Nowhere");
    expect(await errorAfter({ folder: null, smtpHost: "127.0.0.1" })).toBeUndefined();
    await ok(api.post(`${path}/test`));
    expect(await errorAfter({})).toContain("cert");
  });

  it("answers no robot, and stops answering one that hides what it is", async () => {
    const { address, write, sent, asked } = await connect({}, { drafts: false });
    const headers = { "Auto-Submitted": "auto-replied" };
    await write(
      { text: "Away", headers },
      { text: "Ours", from: address },
      { text: "Bill", from: "no-reply@example.com" },
    );
    expect(await asked()).toEqual([]);
    for (const count of [19, 1, 2]) await write(...Array.from({ length: count }, () => ({ text: "Ticket opened" })));
    expect([(await asked()).length, (await sent()).length]).toEqual([22, 20]);
  });

  it("loses nothing to a huge, long or broken message, an edit or a renumbered folder", async () => {
    const { api, dovecot } = rig;
    const { path, address, compose, write, poll, asked, conversations } = await connect();
    const nested = Array.from(
      { length: 40 },
      (_, n) => `Content-Type: multipart/mixed; boundary=b${n}.\r\n\r\n--b${n}.\r\n`,
    );
    dovecot.deliver(address, `From: ${ANA}\r\nSubject: Broken\r\n${nested.join("")}\r\nHi`);
    dovecot.deliver(address, Buffer.from([0, 255, 254, 13, 10]));
    dovecot.deliver(address, await compose({ text: "Locked" }), { mode: 0 });
    dovecot.deliver(address, await compose({ text: "Archived" }), { at: new Date(Date.now() - 86_400_000) });
    await write(
      { text: "Huge", attachments: [{ filename: "film.pdf", content: Buffer.alloc(31 * 2 ** 20) }] },
      { subject: "Long", text: `Long ${"a ".repeat(5000)}`, attachments: [{ filename: "a.pdf", content: PDF }] },
    );
    for (let tries = 0; tries < 6; tries++) await poll();
    const starts = async () => (await asked()).map((text) => text.split(" ")[0]);
    expect(await starts()).toEqual(["Broken", "Huge", "Long"]);
    expect((await ok(api.get<ChannelView>(path))).health.lastError?.message).toContain("it was skipped");
    const all = JSON.stringify(await conversations());
    for (const words of ["could not be read", "film.pdf: ", "more than 8,000", '"name":"a.pdf"'])
      expect(all).toContain(words);

    dovecot.deliver(address, await compose({ text: "Meanwhile" }));
    dovecot.renumber(address);
    await ok(api.patch(path, { imapPort: dovecot.port, imapSecurity: "starttls", password: MAIL_PASSWORD }));
    await write({ text: "Next" });
    // The locked one is tried again.
    for (let tries = 0; tries < 6; tries++) await poll();
    expect(await starts()).toEqual(["Broken", "Huge", "Long", "Meanwhile", "Next"]);
  });
});
