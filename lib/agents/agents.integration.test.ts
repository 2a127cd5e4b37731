import { Ajv2020 } from "ajv/dist/2020";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { type Answer, type Api, apiClient, createWorkspace, OPERATOR_KEY, ok } from "@/e2e/support/api";
import { type App, startApp } from "@/e2e/support/app";
import { type Listening, listen } from "@/e2e/support/http";
import type { TemplateView } from "@/lib/onboarding/templates/list-templates";
import type { Page } from "@/lib/protocol/conversation";
import type { AgentSummary, AgentView, ItemView, ProblemsView, VersionSummary, VersionView } from "./agent-view";
import type { IdentitySecret } from "./identity-secret";
import { loadVersion } from "./load-version";

let app: App;
let api: Api;
let echo: Listening;

beforeAll(async () => {
  echo = await listen((request, response) => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ url: request.url, signed: request.headers.authorization === "Bearer s3cret-value" }));
  });
  app = await startApp({ CAUCE_OPERATOR_KEY: OPERATOR_KEY, CAUCE_ALLOW_HOSTS: `127.0.0.1:${echo.port}` });
  ({ api } = await createWorkspace(app.url));
});
afterAll(() => Promise.all([app.stop(), echo.close()]));

const instruction = (id: string, more: object = {}) => ({ id, name: id, content: "Do it", trigger: "ALWAYS", ...more });
const tool = {
  id: "find",
  kind: "http",
  description: "Finds",
  method: "GET",
  url: "https://example.com",
  parameters: {},
};
const gate = (id: string, type: string) => instruction(id, { tools: ["find"], action: { type, message: "Sure?" } });
const seen = (revision: number | string) => ({ "if-match": String(revision) });

async function create(parts: object = {}, client = api) {
  const { id } = await ok(client.post<AgentView>("/agents", { name: "Agent", ...parts }));
  return { id, at: `/agents/${id}`, read: () => ok(client.get<AgentView>(`/agents/${id}`)) };
}

/** A refusal as its status, its code and the paths of its issues. */
async function refusal(pending: Promise<Answer<object>>) {
  const { status, body } = await pending;
  return [status, body.error?.code, ...(body.error?.issues ?? []).map(({ path }) => path)];
}

describe("drafts and versions", () => {
  it("saves an unfinished draft, points at each problem, publishes and restores", async () => {
    const { id, at, read } = await create({ instructions: [instruction("a", { name: "", trigger: "INTENT" })] });
    const paths = ["instructions.0.name", "instructions.0.condition"];
    expect(await refusal(api.post(`${at}/publish`))).toEqual([422, "unpublishable", ...paths]);
    const { data } = await ok(api.get<ProblemsView>(`${at}/problems`, { "accept-language": "es" }));
    expect(data).toEqual([
      { path: paths[0], message: "Ponle un nombre a la instrucción." },
      expect.objectContaining({ path: paths[1] }),
    ]);

    const { draft: first } = await ok(api.patch<ItemView>(`${at}/instructions/a`, { name: "A", condition: "Always" }));
    expect(await refusal(api.post(`${at}/publish`, {}, seen(1)))).toEqual([409, "conflict"]);
    expect(await ok(api.post(`${at}/publish`))).toMatchObject({
      version: 1,
      hasUnpublishedChanges: false,
      warnings: [{ path: "widget.allowedOrigins" }],
    });
    expect(await ok(api.patch(at, { prompt: "New" }))).toMatchObject({ revision: 3, hasUnpublishedChanges: true });
    expect(await ok(api.patch(at, { prompt: "New" }))).toMatchObject({ revision: 3 });
    expect(await ok(api.patch(at, { prompt: null }))).toMatchObject({ revision: 4, hasUnpublishedChanges: false });

    await ok(api.patch(at, { name: "Second", instructions: [] }));
    await Promise.all([ok(api.post(`${at}/publish`)), ok(api.post(`${at}/publish`))]);
    const page = await ok(api.get<Page<VersionSummary>>(`${at}/versions?limit=2`));
    const rest = await ok(api.get<Page<VersionSummary>>(`${at}/versions?cursor=${page.nextCursor}`));
    expect([...page.data, ...rest.data].map(({ version }) => version)).toEqual([3, 2, 1]);

    await ok(api.post(`${at}/versions/1/restore`));
    expect(await read()).toMatchObject({ draft: first, publishedVersion: 3, hasUnpublishedChanges: true });
    expect((await ok(api.get<VersionView>(`${at}/versions/3`))).definition.name).toBe("Second");
    expect(await refusal(api.post(`${at}/versions/9/restore`))).toEqual([404, "not_found"]);
    expect(await refusal(api.get(`${at}/versions/99999999999`))).toEqual([400, "invalid_request", "version"]);

    const live = await loadVersion(id, 1);
    expect(() => live.instructions[0]?.tools.push("x")).toThrow(TypeError);
    expect((await api.delete(at)).status).toBe(204);
    await expect(loadVersion(id, 1)).rejects.toThrow("not found");
  });

  it("restores a deleted procedure only while there is room for it", async () => {
    const procedure = (id: string) => ({ id, name: id, trigger: id, type: "free", body: "b" });
    const live = Array.from({ length: 64 }, (_, index) => procedure(`p${index}`));
    const { at } = await create({ procedures: [...live, { ...procedure("old"), deletedAt: "2030-01-01T00:00:00Z" }] });
    const restore = () => api.patch(`${at}/procedures/old`, { deletedAt: null });
    expect(await restore()).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining("up to 64 procedures") } },
    });
    await ok(api.delete(`${at}/procedures/p0`));
    expect(await ok(restore())).not.toHaveProperty("deletedAt");
  });

  it("adds, changes and removes items", async () => {
    const { id, at, read } = await create({ tools: [tool], instructions: [gate("order", "confirm")] });
    const added = await api.post<ItemView>(`${at}/procedures`, { name: "P", trigger: "", type: "free", body: "b" });
    expect(added).toMatchObject({
      status: 201,
      body: { id: expect.stringMatching(/^pro_/), name: "P", agentId: id, revision: 2 },
    });
    const procedure = `${at}/procedures/${added.body.id}`;
    await ok(api.delete(procedure));
    expect((await read()).draft.procedures[0]?.deletedAt).toBeTypeOf("string");
    expect(await ok(api.patch(procedure, { deletedAt: null }))).not.toHaveProperty("deletedAt");

    expect(await ok(api.patch(`${at}/tools/find`, { id: "seek" }))).toMatchObject({ id: "seek" });
    expect(await ok(api.patch(`${at}/instructions/order`, { action: null }))).toMatchObject({ tools: ["seek"] });
    expect((await ok(api.delete<AgentView>(`${at}/instructions/order`))).draft.instructions).toEqual([]);
  });

  it("refuses bad input by its path and changes nothing", async () => {
    const procedure = { id: "p", name: "P", trigger: "" };
    const { at, read } = await create({
      tools: [tool, { ...tool, id: "other" }],
      instructions: [instruction("a")],
      procedures: [{ ...procedure, type: "free", body: "b" }],
    });
    const before = await read();
    const cases: [Promise<Answer<object>>, string][] = [
      [api.patch(at, { name: null }), "name"],
      [api.patch(at, []), ""],
      [api.patch(at, { nmae: "x" }), ""],
      [api.patch(at, { instructions: [null] }), "instructions.0"],
      [api.patch(at, { procedures: "none" }), "procedures"],
      [api.patch(at, { procedures: [{ ...procedure, type: "structured", steps: [] }] }), "procedures.0.type"],
      [api.patch(`${at}/procedures/p`, { type: "structured", steps: [] }), "type"],
      [api.patch(`${at}/instructions/a`, { trigger: "NEVER" }), "trigger"],
      [api.patch(`${at}/instructions/a`, { id: null }), "id"],
      [api.patch(`${at}/tools/find`, { id: "other" }), "id"],
      [api.post(`${at}/tools`, tool), "id"],
      [api.patch(at, { name: "x" }, seen("soon")), "If-Match"],
    ];
    for (const [pending, path] of cases) expect(await refusal(pending)).toEqual([400, "invalid_request", path]);
    expect(await refusal(api.delete(`${at}/tools/gone`))).toEqual([404, "not_found"]);
    expect(await read()).toEqual(before);
  });

  it("holds a definition to 8 MB, also when it grows by one item, and makes room by erasing a procedure", async () => {
    const long = (id: number) => instruction(`i${id}`, { content: "ñ".repeat(20_000) });
    const old = { id: "old", name: "Old", trigger: "", type: "free", body: "ñ".repeat(20_000) };
    const { at } = await create({ instructions: [...Array(208).keys()].map(long), procedures: [old] });
    await ok(api.delete(`${at}/procedures/old`));
    expect(await api.post(`${at}/instructions`, long(208))).toMatchObject({
      status: 413,
      body: { error: { code: "too_large", message: expect.stringContaining("Deleted procedures count") } },
    });
    expect((await ok(api.delete<AgentView>(`${at}/procedures/old?permanent=true`))).draft.procedures).toEqual([]);
    expect((await api.post(`${at}/instructions`, long(208))).status).toBe(201);
  });
});

describe("two admins", () => {
  it("conflict only on the same thing", async () => {
    const { at, read } = await create({ instructions: ["a", "b", "c"].map((id) => instruction(id)) });
    const { draft: stale } = await read();
    await ok(api.patch(`${at}/instructions/a`, { content: "First" }, seen(1)));
    await ok(api.patch(`${at}/instructions/b`, { content: "Second" }, seen('"1"')));
    await ok(api.patch(at, { widget: { title: "Title" } }, seen(1)));
    await ok(api.patch(at, { name: "Named", widget: { greeting: "Hi" } }, seen(1)));
    await ok(api.post(`${at}/instructions`, instruction("d"), seen(1)));
    await ok(api.put(`${at}/instructions/order`, { ids: ["c", "a", "b"] }, seen(1)));

    const conflicts = async (pending: Promise<Answer<object>>, ...keys: string[]) =>
      expect(await refusal(pending)).toEqual([409, "conflict", ...keys]);
    await conflicts(api.patch(`${at}/instructions/a`, { name: "Late" }, seen(1)), "instructions.a");
    await conflicts(api.delete(`${at}/instructions/b`, undefined, seen(2)), "instructions.b");
    await conflicts(api.patch(at, { prompt: "Lost with it", widget: { title: "Late" } }, seen(1)), "widget.title");
    await conflicts(api.put(`${at}/instructions/order`, { ids: ["b", "a"] }, seen(1)), "instructions");
    await conflicts(api.patch(at, { instructions: stale.instructions }, seen(5)), "instructions.d", "instructions");
    await conflicts(api.patch(at, { prompt: "x" }, seen(99)));

    expect((await read()).draft).toMatchObject({
      name: "Named",
      prompt: "",
      widget: { title: "Title", greeting: "Hi" },
      instructions: [{ id: "c" }, { content: "First" }, { content: "Second" }, { id: "d" }],
    });
  });

  it("lose nothing when they write at once, and only one wins the same thing", async () => {
    const { at, read } = await create();
    const twenty = [...Array(20).keys()];
    await Promise.all(twenty.map((n) => ok(api.post(`${at}/instructions`, instruction(`i${n}`)))));
    expect((await read()).draft.instructions).toHaveLength(20);
    const answers = await Promise.all(twenty.map((n) => api.patch(at, { prompt: `By ${n}` }, seen(21))));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  });
});

describe("plans", () => {
  it("hold on every way in, even at once", async () => {
    const { api: free } = await createWorkspace(app.url, { plan: "free" });
    const four = [..."abcd"].map((id) => instruction(id));
    const overCount = [403, "plan_limit", "instructions"];
    expect(await refusal(free.post("/agents", { name: "A", instructions: four }))).toEqual(overCount);
    const { at } = await create({ tools: [tool], instructions: [gate("g", "consent")] }, free);
    expect(await refusal(free.patch(at, { instructions: four }))).toEqual(overCount);
    const retyped = free.patch(`${at}/instructions/g`, { action: { type: "confirm" } });
    expect(await refusal(retyped)).toEqual([403, "plan_limit", "instructions.0.action.type"]);
    const steps = [{ type: "card", action: { type: "confirm", message: "Sure?" } }];
    expect((await free.post(`${at}/procedures`, { name: "P", trigger: "", type: "structured", steps })).status).toBe(
      403,
    );
    const answers = await Promise.all(four.map((item) => free.post(`${at}/instructions`, item)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 403, 403]);
  });

  it("delete nothing on a downgrade, and block only additions and publishing", async () => {
    const { id, api: own } = await createWorkspace(app.url);
    const instructions = [gate("g", "confirm"), ...[..."abcd"].map((name) => instruction(name))];
    const { at, read } = await create({ tools: [tool], instructions }, own);
    await ok(own.post(`${at}/publish`));
    await ok(apiClient(app.url, OPERATOR_KEY).patch(`/workspaces/${id}`, { plan: "free" }));

    const over = ["instructions", "instructions.0.action.type"];
    expect(await refusal(own.post(`${at}/publish`))).toEqual([403, "plan_limit", ...over]);
    expect((await ok(own.get<ProblemsView>(`${at}/problems`))).data.map(({ path }) => path)).toEqual(over);
    expect((await own.post(`${at}/instructions`, instruction("e"))).status).toBe(403);
    expect(await read()).toMatchObject({ draft: { instructions }, publishedVersion: 1 });

    await ok(own.patch(`${at}/instructions/g`, { action: { message: "Edited" } }));
    await ok(own.delete(`${at}/instructions/a`));
    expect((await own.post(`${at}/versions/1/restore`)).status).toBe(403);
    await ok(own.delete(`${at}/instructions/g`));
    expect(await ok(own.post(`${at}/publish`))).toMatchObject({ version: 2 });
  });
});

it("tries a tool with its bound values and a secret", async () => {
  const { at } = await create({
    tools: [
      {
        ...tool,
        url: `${echo.url}/orders/{{order}}`,
        parameters: { properties: { order: { type: "integer" }, customer: { type: "string" } }, required: ["order"] },
        headers: { Authorization: "Bearer {{secrets.SHOP}}" },
        bind: { customer: "{{user.id}}" },
      },
    ],
  });
  expect(await refusal(api.post(`${at}/publish`))).toEqual([422, "unpublishable", "tools.0.headers.Authorization"]);
  await ok(api.put("/secrets/SHOP", { value: "s3cret-value", origins: [echo.url] }));
  await ok(api.post(`${at}/publish`));

  const attempt = (args: object, variables?: object) => api.post(`${at}/tools/find/try`, { args, variables });
  const ana = { user: { id: "ana" } };
  expect(await refusal(attempt({ order: 7 }))).toEqual([400, "invalid_request", "variables.user.id"]);
  expect(await refusal(attempt({ order: "seven" }, ana))).toEqual([400, "invalid_request", "args.order"]);
  expect(await ok(attempt({ order: "7", customer: "eve" }, ana))).toMatchObject({
    status: "success",
    args: { order: 7, customer: "ana" },
    body: { url: "/orders/7?customer=ana", signed: true },
  });
});

it("keeps an identity secret until it is replaced", async () => {
  const path = `${(await create()).at}/identity-secret`;
  const secret = async (method: string) => (await ok(api.send<IdentitySecret>(method, path))).secret;
  const [first, again, rotated, last] = [
    await secret("GET"),
    await secret("GET"),
    await secret("POST"),
    await secret("GET"),
  ];
  expect([again, last]).toEqual([first, rotated]);
  expect(rotated).not.toBe(first);
});

it.each(["es", "en"])("offers templates in %s that lack only the admin's own URL", async (language) => {
  const { data } = await ok(api.get<Page<TemplateView>>("/templates", { "accept-language": language }));
  const missing: Record<string, string[]> = {};
  for (const { id, definition } of data) {
    expect(definition.language).toBe(language);
    const { at } = await create(definition);
    missing[id] = (await ok(api.get<ProblemsView>(`${at}/problems`))).data.map(({ path }) => path);
  }
  expect(missing).toEqual({
    blank: [],
    clinic: [],
    shop: [],
    restaurant: [],
    estate: [],
    support: [],
    leads: [],
    orders: ["tools.0.url"],
  });
});

it("lists a workspace's own agents, page by page", async () => {
  const { api: own } = await createWorkspace(app.url);
  const created = await Promise.all([1, 2, 3].map(() => create({}, own)));
  const first = await ok(own.get<Page<AgentSummary>>("/agents?limit=2"));
  const second = await ok(own.get<Page<AgentSummary>>(`/agents?limit=2&cursor=${first.nextCursor}`));
  expect([...first.data, ...second.data].map(({ id }) => id).sort()).toEqual(created.map(({ id }) => id).sort());
  expect(second).toEqual({ data: [expect.not.objectContaining({ draft: expect.anything() })], nextCursor: null });
});

type Document = { paths: Record<string, Record<string, unknown>>; components: object };
const loadDocument = () => ok(apiClient(app.url).get<Document>("/openapi.json"));

it("has OpenAPI schemas that fit real requests and answers", async () => {
  const { paths, components } = await loadDocument();
  const ajv = new Ajv2020({ strict: false, validateFormats: false }).addSchema({ components }, "api");
  const references = new Set(JSON.stringify(paths).match(/#\/components\/schemas\/\w+/g));
  for (const reference of references) expect(ajv.getSchema(`api${reference}`), reference).toBeDefined();
  const fits = (name: string, value: unknown) => ajv.validate(`api#/components/schemas/${name}`, value);
  const withStep = (step: object) => ({
    name: "A",
    procedures: [{ name: "P", trigger: "", type: "structured", steps: [{ type: "tool", tool: "t", onError: [step] }] }],
  });
  expect(fits("DefinitionInput", withStep({ type: "end" }))).toBe(true);
  expect(fits("DefinitionInput", withStep({ type: "dance" }))).toBe(false);
  expect(fits("Agent", await (await create(withStep({ type: "end" }))).read())).toBe(true);
});
