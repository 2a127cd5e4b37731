import { json } from "node:stream/consumers";
import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { db } from "@/db/client";
import { passages, revisions, terms, uploads } from "@/db/schema/knowledge";
import { type Api, apiClient, createWorkspace, ok } from "@/e2e/support/api";
import { type App, startApp } from "@/e2e/support/app";
import { addDocument, PDF_IMAGE, pdfFile, settled, uploadOf } from "@/e2e/support/documents";
import { listen } from "@/e2e/support/http";
import { startToolServer } from "@/e2e/support/tool-server";
import type { AgentView, VersionView } from "@/lib/agents/agent-view";
import { todaysTokens } from "@/lib/agents/daily-tokens";
import { charge, DAY } from "@/lib/platform/rate-limit";
import type { Page } from "@/lib/protocol/conversation";
import type { ProviderStatus } from "@/lib/workspaces/views";
import { createKnowledge } from "./create-knowledge";
import { createReadyRevision } from "./create-revision";
import { addReadyDocument } from "./edit-documents";
import { readApart } from "./indexing/read-apart";
import { saveUpload } from "./indexing/store";
import { sweepOrphans } from "./indexing/sweep-orphans";
import { embedJob } from "./meaning/embed-job";
import type { AddedDocument, DocumentView, Hit } from "./views";

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 120_000 });

async function newAgent() {
  const { api, apiKey, id: workspaceId } = await createWorkspace(app.url);
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Shop" }));
  const path = `/agents/${id}`;
  const hits = async (q: string) => (await ok(api.get<Page<Hit>>(`${path}/search?q=${encodeURIComponent(q)}`))).data;
  return {
    ...{ api, id, workspaceId, path, hits },
    inSpanish: apiClient(app.url, apiKey, { "accept-language": "es" }),
    add: (input: unknown, through: Api = api) => addDocument(through, id, input),
    search: async (q: string) => (await hits(q)).map(({ text }) => text),
    async version(number: number) {
      const { definition } = await ok(api.get<VersionView>(`${path}/versions/${number}`));
      return { definition, ...createKnowledge({ id, workspaceId, definition }) };
    },
  };
}

test("search ignores accents, case and inflection, and finds a row whole", async () => {
  const { add, search, hits } = await newAgent();
  await add({
    title: "Políticas",
    text: "Las devoluciones se aceptan 30 días.\n\nWe ship batteries by road.\n\nHay luces LED.\n\n周一至周五运费五十元。",
  });
  const list = await add(uploadOf("precios.csv", "Prenda;Talla;Precio\nCamisón;L;20\nCamisón;M;18\nGorra;M;9"));
  expect(list).toMatchObject({ status: "ready", title: "precios", passages: 3 });
  expect(await search("¿DEVOLUCIÓN?")).toEqual(["Las devoluciones se aceptan 30 días."]);
  expect(await search("shipping")).toEqual(await search("a battery"));
  expect(await search("shipping")).toEqual(["We ship batteries by road."]);
  expect(await search("运费多少")).toEqual(["周一至周五运费五十元。"]);
  expect(await search("luz")).toEqual(["Hay luces LED."]);
  expect((await hits("camison m"))[0]).toEqual({
    documentId: list.id,
    title: "precios",
    text: "Prenda: Camisón | Talla: M | Precio: 18",
  });
  for (const q of ["", "de la", "a m", "submarino", "\0'\"\\{},%"]) expect(await search(q)).toEqual([]);
});

test("a file's title can be changed, and the published version keeps the old one", async () => {
  const { api, path, add, hits, version } = await newAgent();
  const { id } = await add(uploadOf("final_v2.csv", "Prenda;Precio\nGorra;9"));
  await ok(api.post(`${path}/publish`));
  expect((await api.patch(`${path}/documents/${id}`, { title: " " })).status).toBe(400);
  expect(await ok(api.patch(`${path}/documents/${id}`, { title: "Tarifas" }))).toMatchObject({
    status: "ready",
    fileName: "final_v2.csv",
    isLive: false,
  });
  expect(await hits("tarifas")).toEqual([{ documentId: id, title: "Tarifas", text: "Prenda: Gorra | Precio: 9" }]);
  expect(await (await version(1)).search("gorra", 5)).toMatchObject([{ title: "final_v2" }]);
});

test("a version keeps its documents, and they can be published without the rest of the draft", async () => {
  const { api, id, path, add, search, version } = await newAgent();
  const hours = await add({ title: "Horario", text: "Abrimos a las 9." });
  expect((await api.post(`${path}/publish`, { only: "documents" })).status).toBe(409);
  await ok(api.post(`${path}/publish`));

  await ok(api.put(`${path}/documents/${hours.id}`, { title: "Horario", text: "Abrimos a las 10." }));
  await ok(api.put(`${path}/documents/${hours.id}`, { title: "Horario", text: "Abrimos a las 11." }));
  const stale = await api.put(`${path}/documents/${hours.id}`, { title: "Horario", text: "No." }, { "if-match": "2" });
  expect(stale.status).toBe(409);
  await ok(api.patch(path, { prompt: "Unfinished {{" }));
  expect(await search("abrimos")).toEqual(["Abrimos a las 11."]);
  expect(await ok(api.post(`${path}/publish`, { only: "documents" }))).toMatchObject({
    version: 2,
    hasUnpublishedChanges: true,
  });
  await ok(api.delete(`${path}/documents/${hours.id}`));
  expect(await search("abrimos")).toEqual([]);

  // Only the revision that no version has is deleted.
  const stored = () => db().select().from(passages).where(eq(passages.agentId, id)).orderBy(passages.revision);
  await eventually(async () => (await stored()).map(({ content }) => content)).toEqual([
    "Abrimos a las 9.",
    "Abrimos a las 11.",
  ]);
  const [first, second] = [await version(1), await version(2)];
  expect(await first.search("abrimos", 5)).toEqual([
    { documentId: hours.id, title: "Horario", text: "Abrimos a las 9." },
  ]);
  expect(await second.read(hours.id, 7)).toMatchObject({ text: "Abrimos", cut: true });
  expect(await second.read(hours.id, 99)).toMatchObject({ text: "Abrimos a las 11.", cut: false });
  expect(second.definition.prompt).toBe("");
  await ok(api.post(`${path}/versions/1/restore`));
  expect(await search("abrimos")).toEqual(["Abrimos a las 9."]);
  await ok(api.delete(path));
  expect(await stored()).toEqual([]);
});

test("the server's own document, added twice at once, changes the draft once", async () => {
  const { id, workspaceId, api, path, search } = await newAgent();
  const { revision } = await ok(api.get<AgentView>(path));
  const document = { id: "keys", title: "Claves", text: "Caja fuerte." };
  await Promise.all([1, 2].map(() => addReadyDocument({ workspaceId, role: "admin", name: "A" }, id, document)));
  expect(await ok(api.get(path))).toMatchObject({ revision: revision + 1 });
  expect(await search("caja")).toEqual(["Caja fuerte."]);
});

test("a definition that names another agent's revision gets nothing of it", async () => {
  const [owner, other] = [await newAgent(), await newAgent()];
  await addReadyDocument({ workspaceId: owner.workspaceId, role: "admin", name: "A" }, owner.id, {
    id: "keys",
    title: "Claves",
    text: "Caja fuerte.",
  });
  expect(await owner.search("caja")).toEqual(["Caja fuerte."]);
  const { draft } = await ok(owner.api.get<AgentView>(owner.path));
  await ok(other.api.patch(other.path, { documents: draft.documents }));

  expect(await other.search("caja")).toEqual([]);
  expect(await createKnowledge({ ...other, definition: draft }).read("keys", 99)).toBeUndefined();
  expect(await settled(other.api, other.id, "keys")).toMatchObject({ status: "failed", title: "keys", text: "" });
  expect((await other.api.post(`${other.path}/publish`)).body.error?.issues).toMatchObject([{ path: "documents.0" }]);
  for (const route of ["documents", "documents/keys", "documents/keys/passages", "search?q=caja"]) {
    expect((await other.api.get(`${owner.path}/${route}`)).status).toBe(404);
  }
});

test("a bad file names its cause, holds back publishing and costs no earlier content", async () => {
  const { api, inSpanish, id, path, add, search } = await newAgent();
  const menu = await add({ title: "Menú", text: "Sopa del día." });
  await ok(api.put(`${path}/documents/${menu.id}`, uploadOf("scan.pdf", pdfFile([PDF_IMAGE]))));
  expect(await settled(inSpanish, id, menu.id)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/escaneado/),
    canRevert: true,
  });
  const refused = await api.post(`${path}/publish`);
  expect([refused.status, refused.body.error?.message]).toEqual([
    422,
    expect.stringMatching(/"Menú" could not be read.*scanned/),
  ]);
  await ok(api.post(`${path}/documents/${menu.id}/revert`));
  expect(await search("sopa")).toEqual(["Sopa del día."]);

  const refusals = [
    [uploadOf("big.txt", Buffer.alloc(20 * 2 ** 20 + 1, "a")), 413, /20 MB/],
    [uploadOf("empty.txt", ""), 400, /vacío/],
    [uploadOf("old.xls", "x"), 400, /formato antiguo/],
    [new FormData(), 400, /file/],
    [{ title: "Nada", text: " " }, 400, /vacío/],
    [{ title: "Nada", text: "---" }, 400, /vacío/],
  ] as const;
  for (const [input, status, message] of refusals) {
    const answer = await inSpanish.post(`${path}/documents`, input);
    expect([answer.status, answer.body.error?.message]).toEqual([status, expect.stringMatching(message)]);
  }
  expect((await ok(api.get<Page<DocumentView>>(`${path}/documents`))).data).toMatchObject([
    { id: menu.id, status: "ready" },
  ]);
});

test("a document added under a name that the draft has replaces it, unless it cannot be read", async () => {
  const { api, id, path, add, search } = await newAgent();
  const list = (price: number, name = "Tarifas año.csv") => uploadOf(name, `Servicio;Precio\nCorte;${price}`);
  const post = (input: unknown) => ok(api.post<AddedDocument>(`${path}/documents`, input));
  const [first, twin] = await Promise.all([post(list(100)), post(list(100))]);
  expect(twin.id).toBe(first.id);
  await settled(api, id, first.id);
  await ok(api.patch(`${path}/documents/${first.id}`, { title: "Precios" }));

  for (const copy of ["Tarifas año (1).csv", "Tarifas año(2).csv"])
    expect(await post(list(170, copy))).toMatchObject({ id: first.id, replaced: true });
  expect(await post(list(180, "TARIFAS AÑO.csv".normalize("NFD")))).toMatchObject({ id: first.id, replaced: true });
  expect(await settled(api, id, first.id)).toMatchObject({ title: "Precios" });
  expect(await search("corte")).toEqual(["Servicio: Corte | Precio: 180"]);

  expect((await api.post(`${path}/documents`, uploadOf("Tarifas año.csv", ""))).status).toBe(400);
  for (const broken of ['Servicio;Precio\n"Corte;1', ";;"]) {
    expect(await add(uploadOf("Tarifas año.csv", broken))).toMatchObject({ title: "Precios", canRevert: true });
  }
  await ok(api.post(`${path}/documents/${first.id}/revert`));
  expect(await search("corte")).toEqual(["Servicio: Corte | Precio: 180"]);

  const numbered = [await post(list(1, "Carta (1).csv")), await post(list(2, "Carta (2).csv"))];
  expect(numbered).toMatchObject([{ replaced: false }, { replaced: false }]);
  for (const part of numbered) await ok(api.delete(`${path}/documents/${part.id}`));

  const titled = list(250);
  titled.set("title", "Sucursal Norte");
  expect(await post(titled)).toMatchObject({ title: "Sucursal Norte", replaced: false });
  expect(await post({ title: "precios", text: "Corte: 200." })).toMatchObject({ id: first.id, replaced: true });
  expect((await ok(api.get<AgentView>(path))).draft.documents).toHaveLength(2);
});

test("deleting a document says which procedures refer to it", async () => {
  const { api, inSpanish, path, add } = await newAgent();
  const [used, spare] = [await add({ title: "Precios", text: "Uno." }), await add({ title: "Otro", text: "Dos." })];
  const body = `Cita [kb id="${used.id}"].`;
  await ok(api.patch(path, { procedures: [{ id: "p", type: "free", name: "Cotizar", trigger: "Precio", body }] }));
  expect((await api.delete(`${path}/documents/${spare.id}`)).status).toBe(204);
  expect(await ok(inSpanish.delete(`${path}/documents/${used.id}`))).toEqual({
    warning: expect.stringContaining("«Cotizar»"),
  });
});

test("no file waits for another workspace's backlog", async () => {
  const [busy, other] = [await newAgent(), await newAgent()];
  const rows = `Code,Price\n${Array.from({ length: 8000 }, (_, row) => `SKU${row},${row}.50`).join("\n")}`;
  const upload = (name: string) => ok(busy.api.post<DocumentView>(`${busy.path}/documents`, uploadOf(name, rows)));
  await Promise.all(["a", "b", "c", "d", "e", "f"].map((name) => upload(`${name}.csv`)));
  expect(await other.add(uploadOf("hours.txt", "We open at nine."))).toMatchObject({ status: "ready" });
  expect(await other.add(uploadOf("parts.csv", rows))).toMatchObject({ status: "ready" });
  const { data } = await ok(busy.api.get<Page<DocumentView>>(`${busy.path}/documents`));
  expect(data.map(({ status }) => status)).toContain("processing");
  await ok(busy.api.delete(busy.path));
});

test("a long document is processed apart, and is not published meanwhile", async () => {
  const { api, id, path, search } = await newAgent();
  const text = `Code\tPrice\n${Array.from({ length: 12_000 }, (_, row) => `SKU${row}\t${row}.50`).join("\n")}`;
  const added = await ok(api.post<DocumentView>(`${path}/documents`, { title: "Parts", text }));
  expect(added.status).toBe("processing");
  expect(await settled(api, id, added.id)).toMatchObject({ passages: 12_000, characters: text.length });
  expect((await search("price of sku11999"))[0]).toBe("Code: SKU11999 | Price: 11999.50");

  // Put back by hand, since a request could not be sure to arrive before the job ends.
  await db().update(revisions).set({ status: "processing" }).where(eq(revisions.id, added.revisionId));
  expect((await api.post(`${path}/publish`)).body.error?.message).toMatch(/"Parts" is still being processed/);

  const task = { bytes: Buffer.from(text), format: "csv", title: "Parts" } as const;
  expect(await readApart(task, new AbortController().signal, 0)).toMatchObject({
    error: { en: expect.stringMatching(/took more than/) },
  });
});

test("a page is imported and imported again, with its address as the source", async () => {
  const { api, id, path, add, hits } = await newAgent();
  let price = "5";
  const site = await listen((request, response) => {
    const html = {
      "/envios.php": `<title>Envíos</title><nav>Inicio</nav><p>El envío cuesta ${price}.</p><footer>Envío de boletines</footer>`,
      "/app": `<title>Tienda</title><div id="root">Cargando...</div><script src="/app.js"></script>`,
    }[request.url ?? ""];
    response.writeHead(html ? 200 : 404, { "content-type": "text/html; charset=iso-8859-1" });
    response.end(Buffer.from(html ?? "", "latin1"));
  });
  const url = `${site.url}/envios.php`;
  const page = await add({ url });
  expect(await hits("envio")).toEqual([{ documentId: page.id, title: "Envíos", url, text: "El envío cuesta 5." }]);
  price = "6";
  await ok(api.put(`${path}/documents/${page.id}`, { url }));
  expect(await settled(api, id, page.id)).toMatchObject({ title: "Envíos", text: "El envío cuesta 6." });
  expect((await api.post(`${path}/documents`, { url: `${site.url}/gone` })).body.error?.message).toMatch(/error 404/);
  expect(await add({ url: `${site.url}/app` })).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/needs JavaScript/),
  });
  await site.close();
});

test("an embedding model adds meaning, catches up on older documents, and is never needed", async () => {
  const { api, id, add, search } = await newAgent();
  const help = await add({
    title: "Ayuda",
    text: "Hay estacionamiento gratuito.\n\nSe admiten mascotas.\n\nEl desayuno es a las 8.",
  });
  const topics = [/estacionamiento|coche/, /mascota|perro/, /desayuno/];
  let behaviour: "works" | "fails" | "stalls" = "fails";
  const requests = new Set<string>();
  const embedder = await listen(async (request, response) => {
    const { input, model } = (await json(request)) as { input: string[]; model: string };
    requests.add(`${request.url} ${model} ${request.headers.authorization}`);
    if (behaviour === "stalls") return;
    if (behaviour === "fails") return response.writeHead(500).end(`No model for ${request.headers.authorization}`);
    const data = input.map((text, index) => ({ index, embedding: topics.map((topic) => (topic.test(text) ? 3 : 0)) }));
    response.end(JSON.stringify({ data: data.reverse() }));
  });
  expect(await search("perro")).toEqual([]);

  await ok(
    api.put("/provider", {
      baseUrl: `${embedder.url}/v1`,
      apiKey: "sk-embedder",
      model: "chat",
      embeddingModel: "vectors",
    }),
  );
  await eventually(async () => (await ok(api.get<ProviderStatus>("/provider"))).lastError?.message).toMatch(
    /vectors.*\(500\): No model for Bearer \[secret\]$/,
  );
  behaviour = "works";
  await eventually(() => search("perro")).toEqual(["Se admiten mascotas."]);
  expect(await search("coche a las 8")).toEqual(["El desayuno es a las 8.", "Hay estacionamiento gratuito."]);
  expect(help.isEmbedded).toBe(false);
  await eventually(async () => (await settled(api, id, help.id)).isEmbedded).toBe(true);
  expect([...requests]).toEqual(["/v1/embeddings vectors Bearer sk-embedder"]);

  for (behaviour of ["fails", "stalls"] as const)
    expect(await search("desayuno con perro")).toEqual(["El desayuno es a las 8."]);
  await embedder.close();
});

test("embeddings count toward the daily budget, and documents leave half of it to customers", async () => {
  const { api, id, add } = await newAgent();
  await ok(api.patch(`/agents/${id}`, { dailyTokenBudget: 100_000 }));
  const embedder = await startToolServer();
  embedder.respond(() => ({ body: { data: [{ index: 0, embedding: [1] }], usage: { prompt_tokens: 60_000 } } }));
  const first = await add({ title: "Horario", text: "Abrimos a las 9." });
  const second = await add({ title: "Mascotas", text: "Se admiten." });
  await ok(api.put("/provider", { baseUrl: embedder.url, model: "chat", embeddingModel: "vectors" }));
  await eventually(async () => (await settled(api, id, first.id)).isEmbedded).toBe(true);

  await embedJob.run({ agentId: id }, { attempt: 1, signal: new AbortController().signal });
  expect((await settled(api, id, second.id)).isEmbedded).toBe(false);
  expect(await charge([todaysTokens(id)], 0, DAY)).toEqual([60_000]);
  await embedder.close();
});

test("what a killed upload or deletion left is swept away, and nothing that is in use", async () => {
  const shop = await newAgent();
  const ofShop = eq(revisions.agentId, shop.id);
  const ready = (documentId: string, text: string) =>
    createReadyRevision({ agentId: shop.id, documentId }, { title: documentId, text });
  async function halfUploaded(id: string, documentId: string) {
    const values = { id, agentId: shop.id, documentId, kind: "file", title: id } as const;
    for (const row of await db().insert(revisions).values(values).returning())
      await saveUpload(row, Buffer.from("half"));
  }
  const [kept, fallback, halfDeleted] = [
    await ready("kept", "Haircut"),
    await ready("imported", "Dye"),
    await ready("gone", "Perm"),
  ];
  await saveUpload(kept, Buffer.from("already read"));
  await db().delete(revisions).where(eq(revisions.id, halfDeleted.id));
  await ready("never_in_the_draft", "Shave");
  await halfUploaded("rev_replacement", "kept");
  await halfUploaded("rev_import", "imported");
  const documents = [
    { id: "kept", revisionId: kept.id },
    { id: "imported", revisionId: "rev_import" },
  ];
  await ok(shop.api.patch(shop.path, { documents }));
  await db().update(revisions).set({ createdAt: sql`now() - interval '2 hours'` }).where(ofShop);
  await halfUploaded("rev_under_way", "new");

  await sweepOrphans();
  const left = await db().select().from(revisions).where(ofShop).orderBy(revisions.key);
  expect(left.map(({ id, status }) => [id, status])).toEqual([
    [kept.id, "ready"],
    [fallback.id, "ready"],
    ["rev_import", "failed"],
    ["rev_under_way", "processing"],
  ]);
  async function owners(table: typeof uploads | typeof passages | typeof terms) {
    const rows = await db().selectDistinct({ key: table.revision }).from(table).where(eq(table.agentId, shop.id));
    return new Set(rows.map(({ key }) => key));
  }
  expect(await owners(uploads)).toEqual(new Set([left[3]?.key]));
  for (const table of [passages, terms]) expect(await owners(table)).toEqual(new Set([kept.key, fallback.key]));
});

test("a document that release 1 indexed is found at once, and is indexed again for today's stems", async () => {
  const { id: agentId, add, search } = await newAgent();
  await add({ title: "Shop", text: "Hay luces en oferta." });
  // Only a term that both stemmers give is left.
  await db().delete(terms).where(sql`${terms.agentId} = ${agentId} and ${terms.term} <> 'ofert'`);
  await db().update(revisions).set({ termsVersion: 1 }).where(eq(revisions.agentId, agentId));
  expect(await search("ofertas")).toEqual(["Hay luces en oferta."]);
  await eventually(() => search("luz")).toEqual(["Hay luces en oferta."]);
});
