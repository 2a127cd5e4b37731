import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { db } from "@/db/client";
import { invitations } from "@/db/schema/workspaces";
import { type Api, apiClient, createWorkspace, OPERATOR_KEY, ok } from "@/e2e/support/api";
import { type App, startApp } from "@/e2e/support/app";
import { acceptInvitation, addMember, createOwnedWorkspace, newEmail, PASSWORD } from "@/e2e/support/sign-in";
import type { Page } from "@/lib/protocol/conversation";
import type { Invitation, InvitationOffer, ListedWorkspace, Me, Member, SentInvitation } from "./views";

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
  await ok(second.api.delete(await pathOf(person)));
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
