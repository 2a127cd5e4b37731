import { afterAll, expect, it } from "vitest";
import { z } from "zod";
import { type Api, createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { routeFiles } from "@/e2e/support/app";
import { startChatRig } from "@/e2e/support/chat-rig";
import { eventReader, newCustomer } from "@/e2e/support/customer";
import { inOrder, recordTool } from "@/e2e/support/definitions";
import { startGraphApi } from "@/e2e/support/graph-api";
import { startMailbox } from "@/e2e/support/mailbox";
import { violations } from "@/e2e/support/readings";
import { startShopSite } from "@/e2e/support/shop-site";
import { addMember, createOwnedWorkspace, newEmail, PASSWORD } from "@/e2e/support/sign-in";
import type { TestThread } from "@/lib/channels/test-chat/views";
import { signedLink } from "@/lib/conversations/attachments/links";
import type { RouteSpec } from "@/lib/platform/http/route";
import type { Page } from "@/lib/protocol/conversation";
import type { RecordView } from "@/lib/records/views";

const [site, mailbox, graph] = await Promise.all([startShopSite(), startMailbox(), startGraphApi()]);
afterAll(() => Promise.all([site.close(), mailbox.close(), graph.close()]));
const { server, provider, toolServer, tool } = await startChatRig({ SMTP_URL: mailbox.url, ...graph.env });
const home = await createOwnedWorkspace(server.url);
const teammate = await addMember(server.url, home.api, "teammate");
const idOf = async (created: ReturnType<Api["post"]>) => ((await ok(created)) as { id: string }).id;

// "Planted" is in all that belongs to the workspace, and "hidden" in what its customer must not see either.
const instruction = { id: "x", name: "Planted", content: "Planted", trigger: "ALWAYS" };
const procedure = { id: "x", name: "Planted", trigger: "Planted", type: "free", body: "Planted" };
const agentId = await publishAgent(home.api, {
  name: "Shop",
  prompt: "Planted hidden prompt",
  tools: [
    tool("x", [], { staff: true }),
    tool("held", ["what"], { approval: {} }),
    recordTool("lead", ["photo"], { staff: true }),
  ],
  instructions: [instruction],
  procedures: [procedure],
  limits: { rules: [{ name: "Planted hidden rule", rule: "Never", action: "handoff" }] },
});
toolServer.respond(() => ({ body: { found: "Planted hidden result" } }));
provider.script(
  inOrder(
    {
      calls: [
        { tool: "held", input: { what: "Planted hidden argument" } },
        { tool: "x", input: {} },
      ],
    },
    { text: "Planted hidden stopped text" },
    violations("Planted hidden rule"),
  ),
);
const customer = await newCustomer(server.url, agentId);
const turn = await customer.say("Planted question");
const { conversationId = "" } = customer;
const at = `/conversations/${conversationId}`;
const pdf = new FormData();
pdf.set("file", new File(["%PDF-1.4 Planted"], "planted.pdf", { type: "application/pdf" }));
const fileId = await idOf(home.api.post(`${at}/files`, pdf));
await ok(home.api.post(`${at}/replies`, { text: "Planted reply", fileIds: [fileId] }));
const lead = { tool: "lead", arguments: { photo: signedLink(fileId, 1) } };
await ok(home.api.post(`${at}/tool-runs`, lead));
const [record] = (await ok(home.api.get<Page<RecordView>>("/records"))).data;
await ok(home.api.post(`${at}/notes`, { text: "Planted hidden note" }));
await ok(home.api.put(`${at}/reviews/${turn.messageId}`, { mark: "bad", comment: "Planted hidden comment" }));
await ok(home.api.patch(at, { addTags: ["planted hidden tag"] }));
const { contact } = await ok(home.api.get<{ contact: { id: string; identityId: string } }>(at));
await ok(home.api.patch(`/contacts/${contact.id}`, { name: "Planted hidden name" }));
for (const name of ["PLANTED", "KEY"])
  await ok(home.api.post("/secrets", { name, value: "planted hidden", origins: [server.url] }));
const webhookId = await idOf(home.api.post("/webhooks", { url: `${toolServer.url}/planted` }));
await ok(home.api.post(`/webhooks/${webhookId}/test`));
const channel = { ...graph.channel, accessToken: "planted-hidden" };
const customerScript = { type: "scripted", turns: [{ type: "answer", status: "accepted" }] };
const testCase = { name: "Planted", customer: customerScript, expectations: [{ type: "handoff" }] };
const caseId = await idOf(home.api.post(`/agents/${agentId}/cases`, testCase));
const run = await ok(home.api.post<{ id: string; results: { id: string }[] }>(`/agents/${agentId}/runs`, {}));

/** The workspace's own thing for a path's parameter, by the segment before it. */
const ids: Record<string, string | undefined> = {
  agents: agentId,
  "api-keys": await idOf(home.owner.api.post("/api-keys", { name: "Planted" })),
  approvals: (await ok(home.api.get<{ data: { id: string }[] }>("/approvals"))).data[0]?.id,
  cases: caseId,
  channels: await idOf(home.api.post(`/agents/${agentId}/channels`, channel)),
  contacts: contact.id,
  conversations: conversationId,
  deliveries: (await ok(home.api.get<{ data: { id: string }[] }>("/deliveries"))).data[0]?.id,
  documents: await idOf(home.api.post(`/agents/${agentId}/documents`, { title: "Planted", text: "Planted" })),
  files: fileId,
  invitations: await idOf(home.api.post("/invitations", { email: "planted@example.com", role: "admin" })),
  members: (await ok(teammate.api.get<{ user: { id: string } }>("/me"))).user.id,
  messages: turn.messageId,
  notes: await idOf(home.api.post(`/contacts/${contact.id}/notes`, { text: "Planted hidden remark" })),
  ratings: turn.messageId,
  records: record?.id,
  results: run.results[0]?.id,
  reviews: turn.messageId,
  runs: run.id,
  "saved-replies": await idOf(home.api.post("/saved-replies", { name: "Planted", text: "Planted hidden reply" })),
  secrets: "KEY",
  sources: await idOf(home.api.post(`/agents/${agentId}/sources`, { url: `${site.url}/planted` })),
  teams: await idOf(home.api.post("/teams", { name: "Planted" })),
  traces: turn.messageId,
  versions: "1",
  webhooks: webhookId,
  workspaces: home.id,
};

/** A route gets the first of these that it accepts, since a 400 would say nothing about who may call it. */
const bodies = [
  { conversationId, id: "m", message: { id: "m", text: "Hi" } },
  { conversationId },
  {
    name: "N",
    text: "T",
    title: "T",
    role: "admin",
    email: newEmail(),
    plan: "free",
    rating: "up",
    satisfaction: "up",
    position: 1,
    workspaceId: home.id,
  },
  { name: "N", value: "a long enough value", origins: [toolServer.url] },
  { model: "scripted", baseUrl: provider.url },
  { url: toolServer.url },
  { name: "N", tokenUrl: toolServer.url, clientId: "c", clientSecret: "s", origins: [toolServer.url] },
  graph.channel,
  { name: "n", language: "en" },
  { state: "s" },
  { currency: "USD", input: 1, output: 1 },
  { agent: "x", name: "N", when: "W" },
  { kind: "variable", from: "a", to: "b" },
  { status: "approved" },
  { status: "done" },
  { status: "dismissed" },
  { question: "Q", answer: "A" },
  { tool: "x" },
  { contactId: contact.id },
  { identityId: contact.identityId },
  { text: "T" },
  { title: "T" },
  { format: "cauce-agent", version: 1, definition: { name: "N" } },
  { ...testCase, name: "N" },
  { server: toolServer.url, tools: [{ tool: tool("y", [], { url: "/y" }) }] },
  { currentPassword: "not the password", newPassword: PASSWORD },
  ...[
    { mark: "good" },
    { state: "viewing" },
    { ids: [] },
    { away: false },
    { simpleMode: false },
    { changes: [] },
    { days: 365 },
    { name: "N" },
    {},
  ],
  ...[{ ...instruction, name: "N", content: "C" }, { ...procedure, name: "N", trigger: "T", body: "B" }, tool("y")],
  await ok(teammate.api.get<{ emailAvailable: boolean }>("/notifications/preferences")).then(
    ({ emailAvailable, ...rest }) => rest,
  ),
];
const queries = [{ conversationId, agentId, q: "planted", days: "30" }, { conversationId }, { agentId }, {}];

const tried = await ok(home.api.post<TestThread>(`/agents/${agentId}/test-whatsapp`, { text: "Planted hidden test" }));
/** By a path's last segment. */
const ownQueries: Record<string, object> = { "test-whatsapp": { conversationId: tried.conversationId }, records: {} };

const loaded = await Promise.all(routeFiles.map(async ({ path, load }) => ({ path, handlers: await load() })));
const routes = loaded.flatMap(({ path, handlers }) =>
  ["GET", "POST", "PUT", "PATCH", "DELETE"].flatMap((method) => {
    if (!handlers[method]) return [];
    // A handler that does not describe itself is held to the workspace's rules.
    const spec: Partial<RouteSpec> = handlers[method].spec ?? { body: z.object({}) };
    const name = `${method} ${path.replace("/api/v1", "")}`;
    const query =
      ownQueries[name.split("/").at(-1) ?? ""] ?? queries.find((one) => spec.query?.safeParse(one).success) ?? {};
    const withFile = path.replace(/(?<=records.*)\[fileId\]/, record?.fields[0]?.url?.split("/").at(-1) ?? "");
    const filled = withFile.replace(/([\w-]+)\/\[[.\w]+\]/g, (_, kind: string) => `${kind}/${ids[kind] ?? "x"}`);
    const json = spec.body ?? spec.bodies?.["application/json"];
    const body = json ? JSON.stringify(bodies.find((one) => json.safeParse(one).success)) : spec.bodies && pdf;
    const url = `${server.url}${filled}?${new URLSearchParams(Object.entries<string>(JSON.parse(JSON.stringify(query))))}`;
    // A secret's name is not an id: in another workspace it names that one's own.
    const namesOurs = path.includes("[") && !/\/(secrets|connections)\//.test(path);
    return { name, method, url, body, scheme: spec.access?.scheme ?? "workspace", namesOurs };
  }),
);
type Route = (typeof routes)[number];

const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const session = ({ cookie }: { cookie: string }) => ({ cookie, origin: server.url });

/** A stream that stays open is read up to the end of its first batch. */
async function call({ name, method, url, body }: Route, headers: Record<string, string>) {
  const response = await fetch(url, { method, body, headers });
  if (!response.ok || !name.endsWith("/events")) return { status: response.status, text: await response.text() };
  const stream = eventReader(response);
  await stream.until(({ event }) => event !== "message");
  await stream.hangUp();
  return { status: response.status, text: JSON.stringify(stream.seen) };
}

/** Calls each route, and lists those whose status is not allowed or whose answer holds what it must not. */
async function walk(
  chosen: Route[],
  headers: Record<string, string>,
  allows: (route: Route, status: number) => boolean,
  secret = /planted/i,
) {
  expect(chosen.length).toBeGreaterThan(3);
  const faults = [];
  for (const route of chosen) {
    const { status, text } = await call(route, headers);
    if (!allows(route, status) || secret.test(text)) faults.push(`${route.name}: ${status} ${text.slice(0, 200)}`);
  }
  return faults;
}

const withScheme = (...schemes: string[]) => routes.filter(({ scheme }) => schemes.includes(scheme));
const ofTheTeam = withScheme("workspace", "operator", "session");
const FILE = "GET /files/[id]";

it("shows the workspace's owner everything that was planted, so the walks below have something to find", async () => {
  const reads = withScheme("workspace").filter(({ method }) => method === "GET");
  const answers = await Promise.all(
    reads.map(async (route) => ({ ...(await call(route, session(home.owner))), route })),
  );
  expect(answers.filter(({ status }) => status !== 200).map(({ route }) => route.name)).toEqual([]);
  const seen = answers.map(({ text }) => text).join();
  for (const thing of ["prompt", "argument", "rule", "result", "stopped text", "note", "comment", "tag", "reply"])
    expect(seen).toContain(`lanted hidden ${thing}`);
});

it("gives another workspace's key, its owner and a stranger nothing, on every route", async () => {
  const lists = [
    at,
    `/contacts/${contact.id}`,
    `/agents/${agentId}`,
    `/agents/${agentId}/identity-secret`,
    "/saved-replies",
    "/members",
    "/teams",
    "/secrets",
    "/invitations",
  ];
  const snapshot = () => Promise.all(lists.map((path) => ok(home.api.get(path))));
  const before = await snapshot();
  const isRefused = ({ scheme, namesOurs }: Route, status: number) =>
    scheme !== "workspace"
      ? status < 500 && (scheme === "session" || [401, 403].includes(status))
      : namesOurs
        ? status === 404
        : status < 500;
  const everyGuarded = [...ofTheTeam, ...withScheme("customer")];

  expect(await walk(everyGuarded, bearer((await createWorkspace(server.url)).apiKey), isRefused)).toEqual([]);
  expect(await walk(everyGuarded, session((await createOwnedWorkspace(server.url)).owner), isRefused)).toEqual([]);
  expect(await walk(everyGuarded, {}, (_, status) => status === 401)).toEqual([]);
  // An invitation's id is its secret: whoever has it is meant to read it.
  const open = withScheme("none").filter(({ name }) => name !== "GET /invitations/[id]");
  expect(await walk(open, {}, (_, status) => status < 500)).toEqual([]);
  expect(await snapshot()).toEqual(before);
});

it("refuses a teammate every route but those of the inbox and of their own account", async () => {
  const theirs =
    /^\w+ \/(conversations|contacts|approvals|inbox|saved-replies|notifications|files)\b|^GET \/(agents|members|teams)$|^(GET|PATCH) (\/exports)?\/records\b/;
  const configuration = withScheme("workspace", "operator").filter(({ name }) => !theirs.test(name));
  expect(await walk(configuration, session(teammate), (_, status) => status === 403)).toEqual([]);
  const reads = ofTheTeam.filter(({ name, method }) => method === "GET" && theirs.test(name));
  expect(await walk(reads, session(teammate), (_, status) => status === 200, /hidden prompt/)).toEqual([]);
});

it("gives a teammate who is limited to another team nothing of the conversation, on every route", async () => {
  const teamIds = [await idOf(home.api.post("/teams", { name: "Another" }))];
  const limited = await addMember(server.url, home.api, "teammate", "Bea", { teamIds, limited: true });
  const asMembers = withScheme("workspace", "session").filter(({ name }) => !name.includes("/saved-replies"));
  const isRefused = ({ namesOurs }: Route, status: number) => (namesOurs ? [403, 404].includes(status) : status < 500);
  const ofIt = new RegExp(`planted (question|reply|hidden)|${conversationId}`, "i");
  expect(await walk(asMembers, session(limited), isRefused, ofIt)).toEqual([]);
});

it("shows a customer no note, trace, stopped text, tag or review, and another customer nothing at all", async () => {
  const isTheirs = ({ scheme, name }: Route) => scheme === "customer" || name === FILE;
  const other = await newCustomer(server.url, agentId);
  expect(
    await walk(
      routes.filter(isTheirs),
      bearer(other.token),
      ({ namesOurs }, status) => (namesOurs ? status === 404 : status < 500),
      /planted (question|reply|hidden)/i,
    ),
  ).toEqual([]);

  const isRight = (route: Route, status: number) =>
    !isTheirs(route) ? status === 401 : route.method === "GET" ? status === 200 : status < 500;
  expect(await walk([...ofTheTeam, ...withScheme("customer")], bearer(customer.token), isRight, /hidden/i)).toEqual([]);
  expect(JSON.stringify(turn.events)).not.toMatch(/hidden/i);
  expect(JSON.stringify(await customer.read())).toContain("Planted reply");
});
