import { readFileSync } from "node:fs";
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { db } from "@/db/client";
import { apiKeys, invitations } from "@/db/schema/workspaces";
import { type Api, apiClient, createWorkspace, OPERATOR_KEY, ok } from "@/e2e/support/api";
import { type App, startApp } from "@/e2e/support/app";
import { acceptInvitation, addMember, createOwnedWorkspace, newEmail, PASSWORD } from "@/e2e/support/sign-in";
import type { Page } from "@/lib/protocol/conversation";
import type {
  ApiKey,
  CreatedApiKey,
  Invitation,
  InvitationOffer,
  ListedWorkspace,
  Me,
  Member,
  SentInvitation,
} from "./views";

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const me = ({ api }: { api: Api }) => ok(api.get<Me>("/me"));
const pathOf = async (person: { api: Api }) => `/members/${(await me(person)).user.id}`;
const invite = (api: Api, role: string, email = newEmail()) =>
  api.post<SentInvitation>("/invitations", { email, role });
const accept = (id: string, body: object = { name: "Eva", password: PASSWORD }, from = apiClient(app.url)) =>
  from.post(`/invitations/${id}/accept`, body);

it("lets only the operator create workspaces, set plans and invite an owner anywhere", async () => {
  const { id, api } = await createWorkspace(app.url);
  const operator = apiClient(app.url, OPERATOR_KEY);
  for (const other of [api, apiClient(app.url)]) {
    expect((await other.get("/workspaces")).status).toBe(401);
    expect((await other.post("/workspaces", { name: "Mine" })).status).toBe(401);
    expect((await other.patch(`/workspaces/${id}`, { plan: "scale" })).status).toBe(401);
    expect((await other.post(`/workspaces/${id}/invitations`, { email: newEmail() })).status).toBe(401);
  }
  expect((await operator.get("/members")).status).toBe(401);
  expect(
    (await operator.post("/workspaces", { name: " ", plan: "gold", ownerEmail: "x" })).body.error?.issues,
  ).toHaveLength(3);
  expect((await operator.patch("/workspaces/none", { plan: "free" })).status).toBe(404);

  const email = newEmail();
  await ok(operator.patch(`/workspaces/${id}`, { plan: "free" }));
  await acceptInvitation(
    app.url,
    (await ok(operator.post<Invitation>(`/workspaces/${id}/invitations`, { email }))).url,
  );
  const { data } = await ok(operator.get<Page<ListedWorkspace>>("/workspaces"));
  expect(data).toContainEqual({ id, name: "Test workspace", plan: "free", owners: [email] });
});

it("accepts an invitation once, with the role and address it was made for", async () => {
  const { api, owner } = await createOwnedWorkspace(app.url);
  const { id, email, delivery } = await ok(invite(owner.api, "teammate"));
  expect(delivery).toBe("off");
  expect((await accept(id, { name: "Eva" })).status).toBe(400);

  const body = { name: "Eva", password: PASSWORD, role: "owner", email: newEmail(), operator: true };
  const answers = await Promise.all([1, 2, 3].map(() => accept(id, body)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 404, 404]);
  expect((await ok(api.get<Page<Member>>("/members"))).data).toMatchObject([
    { role: "owner" },
    { email, role: "teammate" },
  ]);
  expect((await invite(api, "admin", email.toUpperCase())).status).toBe(409);
});

it("refuses an invitation that was replaced, withdrawn or has expired", async () => {
  const { api } = await createWorkspace(app.url);
  const replaced = await ok(invite(api, "admin"));
  const withdrawn = await ok(invite(api, "teammate", replaced.email));
  const expired = await ok(invite(api, "teammate"));
  await db()
    .update(invitations)
    .set({ expiresAt: new Date(0) })
    .where(eq(invitations.id, expired.id));
  expect((await ok(api.get<Page<Invitation>>("/invitations"))).data).toMatchObject([{ id: withdrawn.id }]);

  expect((await (await createWorkspace(app.url)).api.delete(`/invitations/${withdrawn.id}`)).status).toBe(404);
  await ok(api.delete(`/invitations/${withdrawn.id}`));
  for (const { id } of [replaced, withdrawn, expired]) expect((await accept(id)).status).toBe(404);
});

it("remembers simple mode for the person who chose it", async () => {
  const { owner } = await createOwnedWorkspace(app.url);
  const admin = await addMember(app.url, owner.api, "admin");
  await ok(owner.api.put("/me/mode", { simpleMode: true }));
  expect([(await me(owner)).simpleMode, (await me(admin)).simpleMode]).toEqual([true, false]);
});

it("makes an existing user sign in to join, then lets them switch between their workspaces only", async () => {
  const [first, second] = await Promise.all([createOwnedWorkspace(app.url), createOwnedWorkspace(app.url)]);
  const person = first.owner;
  const switchTo = (workspaceId: string) => person.api.post<Me>("/me/workspace", { workspaceId });
  expect((await switchTo(second.id)).status).toBe(404);

  const { id } = await ok(invite(second.api, "teammate", person.email));
  for (const other of [apiClient(app.url), second.owner.api]) {
    expect((await other.get<InvitationOffer>(`/invitations/${id}`)).body.account).toBe("existing");
    expect((await accept(id, undefined, other)).status).toBe(403);
  }
  await ok(accept(id, {}, person.api));
  expect(await me(person)).toMatchObject({ role: "teammate", workspace: { id: second.id }, workspaces: { length: 2 } });
  await ok(switchTo(first.id));
  expect(await me(person)).toMatchObject({ role: "owner", workspace: { id: first.id } });

  await ok(switchTo(second.id));
  const named = (id: string) => person.api.get<Me>("/me", { "x-cauce-workspace": id });
  expect((await ok(named(first.id))).workspace.id).toBe(first.id);
  await ok(second.api.delete(await pathOf(person)));
  expect((await named(second.id)).status).toBe(403);
  expect((await me(person)).workspace.id).toBe(first.id);
});

it("keeps a teammate from configuring", async () => {
  const { api } = await createWorkspace(app.url);
  const teammate = await addMember(app.url, api, "teammate");
  const self = await pathOf(teammate);
  const calls = {
    GET: ["/provider", "/secrets", "/api-keys", "/invitations", "/usage", "/workspaces"],
    POST: ["/provider/test", "/secrets", "/api-keys", "/invitations", "/agents"],
    PUT: ["/provider", "/secrets/A"],
    PATCH: [self],
    DELETE: ["/provider", "/secrets/A", "/api-keys/a", "/invitations/a", self],
  };
  for (const [method, paths] of Object.entries(calls)) {
    for (const path of paths) expect((await teammate.api.send(method, path)).status, `${method} ${path}`).toBe(403);
  }
  await ok(api.patch(self, { role: "admin" }));
  expect((await teammate.api.get("/secrets")).status).toBe(200);
});

it("keeps admins and API keys away from owners and from owners' invitations", async () => {
  const { api, owner } = await createOwnedWorkspace(app.url);
  const admin = await addMember(app.url, api, "admin");
  const pending = await ok(invite(owner.api, "owner"));
  for (const caller of [admin.api, api]) {
    expect((await invite(caller, "owner")).status).toBe(403);
    expect((await invite(caller, "teammate", pending.email)).status).toBe(403);
    expect((await caller.patch(await pathOf(admin), { role: "owner" })).status).toBe(403);
    expect((await caller.patch(await pathOf(owner), { role: "admin" })).status).toBe(403);
    expect((await caller.delete(await pathOf(owner))).status).toBe(403);
    expect((await ok(caller.get<Page<Invitation>>("/invitations"))).data).toEqual([]);
  }
  expect((await (await createWorkspace(app.url)).api.delete(await pathOf(admin))).status).toBe(404);
});

it("ends a removed member's access and their invitations at once", async () => {
  const { api } = await createWorkspace(app.url);
  const admin = await addMember(app.url, api, "admin");
  const { id } = await ok(invite(admin.api, "admin"));
  await ok(api.delete(await pathOf(admin)));
  expect([(await admin.api.get("/members")).status, (await accept(id)).status]).toEqual([403, 404]);
});

const newKey = async ({ api }: { api: Api }, role?: string) => {
  const { id, key } = await ok(api.post<CreatedApiKey>("/api-keys", { name: "Shop", role }));
  return { id, api: apiClient(app.url, key) };
};
const reach = async ({ api }: { api: Api }) => [
  (await api.get("/conversations")).status,
  (await api.get("/secrets")).status,
];

it("holds a key to its role and to its owner's, and ends it when its owner leaves", async () => {
  const workspace = await createOwnedWorkspace(app.url);
  const admin = await addMember(app.url, workspace.api, "admin");
  const path = await pathOf(admin);
  const [full, inboxOnly] = [await newKey(admin), await newKey(admin, "teammate")];
  const listed = async () =>
    (await ok(workspace.api.get<Page<ApiKey>>("/api-keys"))).data.map(({ role, owner }) => `${role} ${owner?.name}`);
  expect([await reach(full), await reach(inboxOnly)].flat()).toEqual([200, 200, 200, 403]);
  expect(await listed()).toEqual(["admin undefined", "admin Luis Vega", "teammate Luis Vega"]);
  expect((await workspace.owner.api.post("/api-keys", { name: "Shop", role: "owner" })).status).toBe(400);

  const invited = await ok(invite(full.api, "teammate"));
  await ok(workspace.api.patch(path, { role: "teammate" }));
  expect([...(await reach(full)), (await accept(invited.id)).status]).toEqual([200, 403, 404]);
  expect(await listed()).toEqual(["admin undefined", "teammate Luis Vega", "teammate Luis Vega"]);

  await ok(workspace.api.delete(path));
  await ok(accept((await ok(invite(workspace.api, "admin", admin.email))).id, {}, admin.api));
  expect([await reach(full), await reach(inboxOnly), await reach(workspace)].flat()).toEqual([
    401, 401, 401, 401, 200, 200,
  ]);
});

it("lets a member's key make no admin, and withdraws a revoked key's invitations", async () => {
  const { api, owner } = await createOwnedWorkspace(app.url);
  const [key, inboxOnly] = [await newKey(owner), await newKey(owner, "teammate")];
  const teammate = await addMember(app.url, key.api, "teammate");
  await ok(invite(owner.api, "admin"));
  for (const role of ["admin", "owner"]) {
    expect((await invite(key.api, role)).status).toBe(403);
    expect((await key.api.patch(await pathOf(teammate), { role })).status).toBe(403);
  }
  expect((await invite(inboxOnly.api, "teammate")).status).toBe(403);
  const { id } = await ok(invite(key.api, "teammate"));
  expect((await ok(key.api.get<Page<Invitation>>("/invitations"))).data).toMatchObject([{ id }]);

  await ok(api.delete(`/api-keys/${key.id}`));
  expect((await ok(api.get<Page<Invitation>>("/invitations"))).data).toMatchObject([{ role: "admin" }]);
});

it("gives the keys from before they had owners to the workspace's owner, except the operator's", async () => {
  const { id, api, owner } = await createOwnedWorkspace(app.url);
  const old = await newKey(await addMember(app.url, api, "admin"));
  await db().update(apiKeys).set({ ownerId: null }).where(eq(apiKeys.workspaceId, id));
  const statements = readFileSync("db/migrations/0001_key_owners.sql", "utf8").split("--> statement-breakpoint");
  await db().execute(sql.raw(String(statements.find((one) => one.includes('UPDATE "api_keys"')))));
  expect((await ok(old.api.get<Page<ApiKey>>("/api-keys"))).data).toMatchObject([
    { role: "admin", owner: null },
    { role: "admin", owner: { id: (await me(owner)).user.id } },
  ]);
});

it("always keeps an owner, even when all step down together", async () => {
  const { api, owner } = await createOwnedWorkspace(app.url);
  expect((await owner.api.delete(await pathOf(owner))).status).toBe(409);

  const owners = [owner, await addMember(app.url, owner.api, "owner"), await addMember(app.url, owner.api, "owner")];
  const paths = await Promise.all(owners.map(pathOf));
  const answers = await Promise.all(owners.map((one, index) => one.api.patch(`${paths[index]}`, { role: "admin" })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 409]);
  expect((await ok(api.get<Page<Member>>("/members"))).data.filter(({ role }) => role === "owner")).toHaveLength(1);
});

it("points to the operator for a reset when it cannot send email", async () => {
  const { status, body } = await apiClient(app.url).post("/account/forgot-password", { email: newEmail() });
  expect([status, body.error?.message]).toEqual([503, expect.stringContaining("operator")]);
});
