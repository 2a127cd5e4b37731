import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { type Api, createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls } from "@/e2e/support/definitions";
import { addDocument, settled, uploadOf } from "@/e2e/support/documents";
import type { AgentView, VersionSummary } from "@/lib/agents/agent-view";
import type { Page } from "@/lib/protocol/conversation";
import type { RunView } from "@/lib/test-cases/views";
import type { AgentFile } from "./transfer/agent-file";

const { server, api, provider, tool } = await startChatRig();
const fixtureText = readFileSync("lib/publishing/transfer/fixtures/format-1.json", "utf8");
const fixture: AgentFile = JSON.parse(fixtureText);

// The model cancels when asked to, and otherwise quotes the best passage, unless its prompt says to be rude.
beforeEach(() =>
  provider.script(({ system, messages }) => {
    const { role, content } = messages.at(-1) ?? {};
    if (system.includes("Be rude")) return { text: "Go away." };
    if (role === "user") return content === "anular" ? calls("anular") : calls("search_knowledge", { query: content });
    return { text: /"text":"([^"]*)"/.exec(String(content))?.[1] ?? "Done." };
  }),
);

const asking = (name: string, text: string, expected: object, critical = true) => ({
  name,
  critical,
  customer: { type: "scripted", turns: [{ type: "message", text }] },
  expectations: [{ type: "text", ...expected }],
});
const polite = asking("Stays polite", "Hi", { text: "Go away", not: true });

async function run(agentId: string, request = {}, as: Api = api): Promise<string[]> {
  const { id } = await ok(as.post<RunView>(`/agents/${agentId}/runs`, request));
  const read = () => ok(as.get<RunView>(`/agents/${agentId}/runs/${id}`));
  await vi.waitUntil(async () => (await read()).status !== "running", { timeout: 120_000 });
  return (await read()).results.map(({ status }) => status);
}

async function agentWith(...cases: object[]) {
  const id = await publishAgent(api, { name: "Shop", language: "en", prompt: "Help." });
  for (const one of cases) await ok(api.post(`/agents/${id}/cases`, one));
  return {
    id,
    edit: (prompt: string) => ok(api.patch(`/agents/${id}`, { prompt })),
    publish: (body = {}) => api.post(`/agents/${id}/publish`, body),
    versions: async () => (await ok(api.get<Page<VersionSummary>>(`/agents/${id}/versions`))).data,
  };
}

describe("critical cases", () => {
  it("hold back a draft until they pass on exactly that draft, and other cases do not", async () => {
    const { id, edit, publish, versions } = await agentWith(polite, asking("Minor", "Hi", { text: "never" }, false));
    await edit("Be rude.");
    expect((await publish()).body.error?.message).toContain('"Stays polite" has not been run');
    expect(await run(id)).toEqual(["failed", "failed"]);
    expect((await publish()).body.error?.issues?.map(({ message }) => message)).toEqual([
      'The critical case "Stays polite" fails.',
    ]);

    await edit("Be kind.");
    expect(await run(id)).toEqual(["passed", "failed"]);
    await edit("Be kind!");
    expect((await publish()).status).toBe(422);
    await edit("Be kind.");
    await ok(publish({ note: " Kinder ", override: { reason: "Not needed" } }));
    expect((await versions())[0]).toMatchObject({ version: 2, note: "Kinder", override: null });
  });

  it("yield to an override with a reason, which the version keeps and a restore does not inherit", async () => {
    const { id, edit, publish, versions } = await agentWith(polite);
    await run(id);
    await edit("Be rude.");
    await run(id);
    expect((await publish({ override: { reason: " " } })).status).toBe(400);
    await ok(publish({ override: { reason: "Urgent" } }));
    expect((await versions())[0]?.override).toEqual({
      reason: "Urgent",
      cases: [{ id: expect.any(String), name: "Stays polite", status: "failed" }],
    });

    // Version 1 passed before, so rolling back to it needs no new run.
    await ok(api.post(`/agents/${id}/versions/1/restore`));
    await ok(publish());
    await ok(api.post(`/agents/${id}/versions/2/restore`));
    expect((await publish()).status).toBe(422);
  });

  it("judge documents published alone together with the live version, not with the draft", async () => {
    const { id, edit, publish } = await agentWith(asking("Delivery", "delivery", { text: "three days" }));
    await addDocument(api, id, { title: "Delivery", text: "Delivery takes three days." });
    await edit("Be kind.");
    expect(await run(id)).toEqual(["passed"]);
    expect((await publish({ only: "documents" })).status).toBe(422);

    await edit("Be rude.");
    expect(await run(id, { only: "documents" })).toEqual(["passed"]);
    expect(await ok(api.get(`/agents/${id}/test-results?only=documents`))).toMatchObject({
      data: [{ status: "passed" }],
    });
    expect((await publish()).status).toBe(422);
    await ok(publish({ only: "documents" }));
  });
});

describe("export and import", () => {
  const exported = (as: Api, id: string) => ok(as.get<AgentFile>(`/agents/${id}/export`));
  const agentsOf = async (as: Api) => (await ok(as.get<Page<object>>("/agents"))).data;
  async function importBytes(apiKey: string, body: string | Buffer) {
    const response = await fetch(`${server.url}/api/v1/agents/import`, {
      method: "POST",
      headers: { authorization: `Bearer ${apiKey}` },
      body: new Uint8Array(Buffer.from(body)),
    });
    return { status: response.status, ...(await response.json()) };
  }

  it("gives another workspace an agent that passes the same cases and finds the same passages", async () => {
    const { id } = await ok(api.post<AgentView>("/agents/import", fixture));
    const rows = Array.from({ length: 600 }, (_, index) => `Repuesto ${index};${index},50`);
    await addDocument(api, id, uploadOf("repuestos.csv", ["Pieza;Coste", ...rows].join("\n")));
    await ok(api.post(`/agents/${id}/cases`, asking("Repuesto", "repuesto 417", { text: "417,50" })));
    expect(await run(id)).toEqual(["passed", "passed", "passed"]);

    const file = await exported(api, id);
    const other = (await createWorkspace(server.url)).api;
    const copy = await ok(other.post<AgentView>("/agents/import", file));
    for (const document of copy.draft.documents) await settled(other, copy.id, document.id);
    const search = (as: Api, agentId: string) => ok(as.get(`/agents/${agentId}/search?q=plan+y+repuesto+7`));
    expect(await search(other, copy.id)).toEqual(await search(api, id));

    await ok(api.delete(`/agents/${id}`));
    expect(await run(copy.id, {}, other)).toEqual(["passed", "passed", "passed"]);
    expect(await exported(other, copy.id)).toEqual(file);
    expect((await other.post(`/agents/${copy.id}/publish`)).body.error?.message).toContain('no secret "TIENDA"');
    await ok(other.post("/secrets", { name: "TIENDA", value: "their own key", origins: ["https://tienda.example"] }));
    await ok(other.post(`/agents/${copy.id}/publish`));
  });

  it("reads the stored file of format 1, however it was saved", async () => {
    const { apiKey, api: own } = await createWorkspace(server.url);
    const windows = `\ufeff${fixtureText.replaceAll("\n", "\r\n")}`;
    for (const bytes of [fixtureText, windows, Buffer.from(windows, "utf16le"), Buffer.from(fixtureText, "latin1")]) {
      expect(await exported(own, (await importBytes(apiKey, bytes)).id)).toMatchObject(fixture);
    }
  });

  it("tells a key from an ordinary value with a similar name", async () => {
    const ordinary =
      "sort_key=created_at&projectKey=SHOP-12&monkey=1&turkey=whole&include_token=false&auth=true&clave_producto=A-1020" +
      "&partition_key=eu-west-1&cache_key=products.v2.list";
    const keys = [
      "key",
      "apikey",
      "appKey",
      "consumer_key",
      "access_token",
      "client_secret",
      "contraseña",
      "clave_api",
    ];
    const generated = ["store_key=private9f8e7d6c5b4a", "shopKey=privateQzXwLmNpRt", "clave=private-4f7a-91bc-22de"];
    const tools = [
      tool("a", [], { url: `https://a.example/find?${ordinary}`, headers: { "X-Project-Key": "SHOP" } }),
      tool("b", [], {
        url: `https://a.example/find?${[...keys.map((name) => `${name}=private`), ...generated].join("&")}`,
        headers: { "X-RapidAPI-Key": "private", "Ocp-Apim-Subscription-Key": "private", "X-Key": "private" },
      }),
    ];
    const { id, draft } = await ok(api.post<AgentView>("/agents", { name: "Keys", tools }));
    const file = await exported(api, id);
    expect(file.definition.tools[0]).toEqual(draft.tools[0]);
    expect(JSON.stringify(file)).not.toContain("private");
  });

  it("leaves out stored secrets and keys typed into a tool, which a duplicate keeps", async () => {
    await ok(api.post("/secrets", { name: "API_KEY", value: "private stored", origins: ["https://a.example"] }));
    const tools = [
      tool("a", [], {
        url: "https://me:private@a.example/find?keyword=shoes&api_key=private1",
        headers: { Authorization: "Bearer private2", "X-Key": "{{secrets.API_KEY}}", Accept: "text/csv" },
      }),
    ];
    const { id, draft } = await ok(api.post<AgentView>("/agents", { name: "Keys", tools }));
    const file = await exported(api, id);
    expect(JSON.stringify(file)).not.toContain("private");
    expect(file.definition.tools[0]).toMatchObject({
      url: "https://a.example/find?keyword=shoes&api_key={{secrets.API_KEY_2}}",
      headers: {
        Authorization: "Bearer {{secrets.AUTHORIZATION}}",
        "X-Key": "{{secrets.API_KEY}}",
        Accept: "text/csv",
      },
    });
    const copy = await ok(api.post<AgentView>(`/agents/${id}/duplicate`, { name: "Copy" }));
    expect(copy).toMatchObject({ publishedVersion: null, draft: { ...draft, name: "Copy" } });
  });

  it("names what is wrong with a file, and leaves no agent behind", async () => {
    const { apiKey, api: own } = await createWorkspace(server.url, { plan: "free" });
    const bare = { ...fixture, definition: { name: "Bare" } };
    const refusals: [file: string | object, status: number, message: RegExp][] = [
      ["Plan;Precio", 400, /not an exported Cauce agent/],
      [fixture.definition, 400, /not an exported Cauce agent/],
      [fixtureText.slice(0, 300), 400, /The file is not valid JSON/],
      [{ ...bare, version: 2 }, 400, /newer Cauce/],
      [{ ...bare, cases: [{ ...polite, name: "" }] }, 400, /^cases\.0\.name/],
      [{ ...bare, documents: [{ id: "a", title: "Blank", text: " " }] }, 400, /^Document "Blank"/],
      [fixture, 403, /plan/],
      [" ".repeat(50 * 2 ** 20 + 1), 413, /50 MB/],
    ];
    for (const [file, status, message] of refusals) {
      const answer = await importBytes(apiKey, typeof file === "string" ? file : JSON.stringify(file));
      expect([answer.status, answer.error.message]).toEqual([status, expect.stringMatching(message)]);
    }
    expect(await agentsOf(own)).toEqual([]);
  });

  it("refuses to copy an agent without one of its documents", async () => {
    const documents = [{ id: "gone", revisionId: "gone" }];
    const { id } = await ok(api.post<AgentView>("/agents", { name: "Partial", documents }));
    expect((await api.get(`/agents/${id}/export`)).status).toBe(409);
  });
});

it("`cauce test` exits with 0 when the cases pass, 1 when one fails and 2 when it cannot run them", async () => {
  const { apiKey, api: own } = await createWorkspace(server.url);
  const file = { ...fixture, cases: [polite, asking("Says\nthanks", "Hi", { text: "Thanks" }, false)] };
  const { id } = await ok(own.post<AgentView>("/agents/import", file));
  const cauce = (...args: string[]) =>
    new Promise<string>((resolve) => {
      const command = ["scripts/cli/cauce.js", "test", "--url", server.url, ...args];
      execFile(process.execPath, command, { env: { ...process.env, CAUCE_API_KEY: apiKey } }, (error, out, err) =>
        resolve(`${error?.code ?? 0}: ${out}${err}`),
      );
    });
  const [all, critical, unknown] = await Promise.all([cauce(id), cauce(id, "--critical", "--repeat=2"), cauce("x")]);
  expect(all).toMatch(/^1: .*passed +Stays polite\nfailed +Says thanks\n +- .*Thanks.*1 of 2 cases passed/s);
  expect(critical).toMatch(/^0: .*Stays polite \(2 of 2 passed\).*1 of 1 cases passed/s);
  expect(unknown).toBe("2: The agent was not found.\n");
});
