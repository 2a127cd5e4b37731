import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { db } from "@/db/client";
import { sessions, verifications } from "@/db/schema/accounts";
import { type Api, apiClient, OPERATOR_KEY, ok } from "@/e2e/support/api";
import { type App, routeFiles, startApp } from "@/e2e/support/app";
import { type Mailbox, startMailbox } from "@/e2e/support/mailbox";
import { addMember, createOwnedWorkspace, newEmail, PASSWORD, sessionOf } from "@/e2e/support/sign-in";
import { settings } from "@/lib/platform/settings";
import { createResetLink } from "./auth/passwords";
import { deleteExpiredSessions } from "./auth/session";
import { ensureFirstWorkspace } from "./ensure-first-workspace";
import { setupLink } from "./setup/setup-link";
import type { Me, ResetLink, SentInvitation } from "./views";

const PUBLIC_URL = "https://cauce.test";
let app: App;
let mailbox: Mailbox;
beforeAll(async () => {
  mailbox = await startMailbox();
  const SMTP_URL = `${mailbox.url}?from=hola@cauce.test`;
  app = await startApp({
    SMTP_URL,
    CAUCE_URL: PUBLIC_URL,
    CAUCE_RATE_LIMIT: "on",
    CAUCE_TRUST_PROXY: "on",
    CAUCE_LOG_LEVEL: "silent",
  });
});
afterAll(() => Promise.all([app.stop(), mailbox.close()]));

let visitors = 0;
/** Each is reported by the proxy at an address of its own, so that one test's attempts do not limit another's. */
const guest = () => apiClient(app.url, undefined, { "x-forwarded-for": `192.0.2.${++visitors}` });
const signIn = (email: string, password = PASSWORD, from: Api = guest()) =>
  from.post("/account/sign-in", { email, password });
const tokenIn = (text = "") => /token=([\w-]+)/.exec(text)?.[1];
const statuses = async (answers: Promise<{ status: number }>[]) =>
  (await Promise.all(answers)).map(({ status }) => status).sort();

it("creates one first owner, who is the operator, however many race for the link", async () => {
  const ids = await Promise.all([1, 2, 3].map(ensureFirstWorkspace));
  expect(new Set(ids).size).toBe(1);
  const link = await setupLink();
  expect(link).toMatch(`${PUBLIC_URL}/setup?token=`);
  const setUp = (token = tokenIn(link), email = newEmail()) =>
    guest().post("/setup", { token, email, name: "Ana", password: PASSWORD, workspaceName: "Clínica" });

  expect((await setUp("wrong")).status).toBe(403);
  const taken = await setUp(undefined, (await createOwnedWorkspace(app.url)).owner.email);
  expect(taken.body.error?.issues?.[0]?.path).toBe("email");

  const racers = [1, 2, 3, 4, 5].map(() => setUp());
  expect(await statuses(racers)).toEqual([204, 409, 409, 409, 409]);
  expect(await setupLink()).toBeUndefined();
  const [winner] = (await Promise.all(racers)).filter(({ status }) => status === 204);
  const { api } = sessionOf(app.url, winner ?? expect.unreachable());
  const me = await ok(api.get<Me>("/me"));
  expect(me).toMatchObject({ user: { operator: true }, role: "owner", workspace: { id: ids[0], name: "Clínica" } });
  expect((await api.post("/workspaces", { name: "Second" })).status).toBe(201);

  const other = await addMember(app.url, api, "owner");
  expect((await other.api.post("/workspaces", { name: "Third" })).status).toBe(403);
  expect((await other.api.delete(`/members/${me.user.id}`)).status).toBe(409);
  expect((await api.get("/me")).status).toBe(200);
});

it("signs in and out, and says the same of a wrong password and an unknown address", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const wrong = await signIn(owner.email, "wrong");
  expect(wrong).toMatchObject({ status: 401, body: (await signIn(newEmail())).body });

  const answer = await signIn(` ${owner.email.toUpperCase()}`);
  expect(answer.headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  const { api, cookie } = sessionOf(app.url, answer);
  expect((await api.get<Me>("/me")).body.user.email).toBe(owner.email);
  await fetch(`${app.url}/api/auth/sign-out`, { method: "POST", headers: { cookie, origin: PUBLIC_URL } });
  expect((await api.get("/me")).status).toBe(401);
});

it("takes writes with a cookie only from its own origin, and exposes nothing else of better-auth", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const write = (headers: Record<string, string>) =>
    apiClient(app.url).post("/api-keys", { name: "k" }, { cookie: owner.cookie, ...headers });
  for (const origin of [PUBLIC_URL, app.url]) expect((await write({ origin })).status).toBe(201);
  for (const origin of ["https://other.test", "http://127.0.0.1:1", "null"]) {
    expect((await write({ origin })).status).toBe(403);
    expect((await signIn(owner.email, PASSWORD, apiClient(app.url, undefined, { origin }))).status).toBe(403);
  }
  expect((await write({})).status).toBe(403);
  expect(routeFiles.map(({ path }) => path).filter((path) => path.startsWith("/api/auth"))).toEqual([
    "/api/auth/sign-out",
  ]);
});

it("limits wrong passwords for an account at an address, and neither right ones nor the colleagues there", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const [office, guesser] = [guest(), guest()];
  expect(await statuses(Array.from({ length: 14 }, () => signIn(owner.email, PASSWORD, office)))).toEqual(
    Array(14).fill(204),
  );
  const answers = await statuses(Array.from({ length: 12 }, () => signIn(owner.email, "wrong", guesser)));
  expect(answers).toEqual([...Array(10).fill(401), 429, 429]);
  expect((await signIn(owner.email, PASSWORD, guesser)).status).toBe(429);
  expect((await signIn(owner.email)).status).toBe(204);
  const colleague = (await createOwnedWorkspace(app.url)).owner;
  expect((await signIn(colleague.email, PASSWORD, guesser)).status).toBe(204);
});

it("stops an address that guesses at many accounts, later if the operator has raised its limits", async () => {
  const guess = (from: Api) => signIn(newEmail(), "wrong", from);
  const { addressFactor } = settings();
  onTestFinished(() => void Object.assign(settings(), { addressFactor }));
  // Three instead of a hundred, since each guess costs a slow hash.
  settings().addressFactor = 0.03;
  const guesser = guest();
  expect(await statuses([1, 2, 3, 4, 5].map(() => guess(guesser)))).toEqual([401, 401, 401, 429, 429]);
  settings().addressFactor = 1;
  expect((await guess(guesser)).status).toBe(401);
});

it("changes a password, which ends the other sessions and any reset link", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const elsewhere = sessionOf(app.url, await signIn(owner.email));
  const change = (currentPassword: string, newPassword: string) =>
    owner.api.post("/account/change-password", { currentPassword, newPassword });
  expect((await change("wrong", "another password")).body.error?.issues?.[0]?.path).toBe("currentPassword");
  expect((await change(PASSWORD, "short")).body.error?.issues?.[0]?.path).toBe("newPassword");

  const token = tokenIn((await createResetLink(owner.email)).url);
  const here = sessionOf(app.url, await change(PASSWORD, "another password"));
  expect((await guest().post("/account/reset-password", { token, newPassword: PASSWORD })).status).toBe(400);
  expect([(await here.api.get("/me")).status, (await elsewhere.api.get("/me")).status]).toEqual([200, 401]);
  expect([(await signIn(owner.email)).status, (await signIn(owner.email, "another password")).status]).toEqual([
    401, 204,
  ]);
});

it("resets a password once with an emailed link, without revealing who has an account", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const unknown = newEmail();
  for (const email of [unknown, owner.email]) {
    expect((await guest().post("/account/forgot-password", { email }, { "accept-language": "es" })).status).toBe(204);
  }
  const { text } = await mailbox.waitFor(owner.email, "contraseña nueva");
  expect(text).toContain(`${PUBLIC_URL}/reset-password?token=`);
  expect(mailbox.received.flatMap(({ to }) => to)).not.toContain(unknown);
  expect(JSON.stringify(await db().select().from(verifications))).not.toContain(tokenIn(text));

  const reset = () =>
    guest().post("/account/reset-password", { token: tokenIn(text), newPassword: "another password" });
  expect(await statuses([reset(), reset()])).toEqual([204, 400]);
  expect((await owner.api.get("/me")).status).toBe(401);
  expect((await signIn(owner.email, "another password")).status).toBe(204);
});

it("lets only the operator make a reset link, which expires", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const operator = apiClient(app.url, OPERATOR_KEY);
  const newLink = (from: Api, email = owner.email) => from.post<ResetLink>("/password-resets", { email });
  const use = ({ url }: ResetLink) =>
    guest().post("/account/reset-password", { token: tokenIn(url), newPassword: "another password" });
  expect([(await newLink(owner.api)).status, (await newLink(operator, newEmail())).status]).toEqual([403, 404]);

  const old = await ok(newLink(operator));
  await db()
    .update(verifications)
    .set({ expiresAt: new Date(0) });
  expect((await use(old)).body.error?.message).toContain("expired");
  const spare = await ok(newLink(operator));
  await ok(use(await ok(newLink(operator))));
  expect((await use(spare)).status).toBe(400);
  expect((await signIn(owner.email, "another password")).status).toBe(204);
});

it("deletes the sessions that have expired, and no others", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const theirs = eq(sessions.userId, (await ok(owner.api.get<Me>("/me"))).user.id);
  await db()
    .update(sessions)
    .set({ expiresAt: new Date(0) })
    .where(theirs);
  await signIn(owner.email);
  await deleteExpiredSessions();
  expect(await db().$count(sessions, theirs)).toBe(1);
});

it("emails invitations as plain text, and still gives the link when sending fails", async () => {
  const ownerEmail = newEmail();
  await ok(
    apiClient(app.url, OPERATOR_KEY).post("/workspaces", { name: "<b>Sol</b>\r\nBcc: x@cauce.test", ownerEmail }),
  );
  const mail = await mailbox.waitFor(ownerEmail, `${PUBLIC_URL}/invite/`);
  expect(mail).toMatchObject({ from: "hola@cauce.test", to: [ownerEmail] });
  expect(mail.headers).toContain("Content-Type: text/plain");
  expect(mail.headers).not.toMatch(/^Bcc:/m);

  const { api } = await createOwnedWorkspace(app.url);
  const invite = (email: string) => ok(api.post<SentInvitation>("/invitations", { email }));
  expect((await invite(newEmail())).delivery).toBe("sent");
  expect(await invite("bounce@example.com")).toMatchObject({
    delivery: "failed",
    url: expect.stringContaining("/invite/"),
  });
});
