import { gzipSync } from "node:zlib";
import { eq } from "drizzle-orm";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { db } from "@/db/client";
import { sources } from "@/db/schema/sources";
import { ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { inOrder } from "@/e2e/support/definitions";
import { addDocument, PDF_IMAGE, pdfFile, pdfText, uploadOf } from "@/e2e/support/documents";
import { startMailbox } from "@/e2e/support/mailbox";
import { crawled, euros, type Product, type Served, shopPage, startShopSite } from "@/e2e/support/shop-site";
import { createOwnedWorkspace } from "@/e2e/support/sign-in";
import type { AgentView } from "@/lib/agents/agent-view";
import { Overtaken, Run } from "@/lib/knowledge/sources/crawl/run";
import { syncDueSources } from "@/lib/knowledge/sources/queue-sync";
import type { SourcePage, SourceView } from "@/lib/knowledge/sources/views";
import type { Hit } from "@/lib/knowledge/views";

const mailbox = await startMailbox();
afterAll(() => mailbox.close());
const { server, provider } = await startChatRig({ SMTP_URL: mailbox.url });
const { api } = await createOwnedWorkspace(server.url);

const STOPPED = "No tengo ese precio.";
const definition = {
  name: "Olivo",
  prompt: "Ayuda.",
  limits: { prices: { enabled: true, action: "replace", message: STOPPED } },
};
const list = async <Item>(path: string) => (await ok(api.get<{ data: Item[] }>(path))).data;

/** A published agent that has begun to crawl a new site. */
async function begin(
  options: Parameters<typeof startShopSite>[0],
  settings = {},
  prepare = (_: URL): Served | Promise<undefined> | undefined => undefined,
) {
  const site = await startShopSite(options);
  onTestFinished(site.close);
  site.override(prepare);
  const agentId = await publishAgent(api, definition);
  const agent = `/agents/${agentId}`;
  const { id, status } = await ok(
    api.post<SourceView>(`${agent}/sources`, { url: `127.0.0.1:${site.port}`, ...settings }),
  );
  expect(status).toBe("processing");
  const at = `${agent}/sources/${id}`;
  const ended = () => crawled(api, agentId, id);
  return {
    ...{ site, agentId, agent, id, at, ended },
    read: () => ok(api.get<AgentView>(agent)),
    sync: () => ok(api.post(`${at}/sync`)).then(ended),
    pages: (which: string) => list<SourcePage>(`${at}/pages?list=${which}&limit=200`),
    search: (q: string) => list<Hit>(`${agent}/search?${new URLSearchParams({ q, limit: "50" })}`),
    async weekly() {
      await db()
        .update(sources)
        .set({ nextSyncAt: new Date(0) })
        .where(eq(sources.id, id));
      // As two instances would.
      await Promise.all([syncDueSources(), syncDueSources()]);
      return ended();
    },
  };
}

const quote = ({ name }: Product, price: number) => ({ text: `${name} cuesta ${euros(price)}.` });
const lookUp = (query: string) => ({ calls: [{ tool: "search_knowledge", input: { query } }] });

it("reads an untidy site once each, across a restart, and says what it could not read", async () => {
  const redirect = (location: string) => ({ status: 301, headers: { location } });
  const odd = [
    "/privado/a",
    "/app",
    "/oculta",
    "/rota",
    "/nada",
    "/vieja",
    "/fuera",
    "/copia",
    "/imprimir",
    "/envios/?utm_source=x",
  ];
  let reached = () => {};
  const halfway = new Promise<void>((resolve) => {
    reached = resolve;
  });
  let [isBusy, isHeld] = [true, true];
  const { site, agentId, agent, id, ended, pages, search } = await begin(
    { pages: 12, calendar: true },
    {},
    ({ pathname, origin }) => {
      if (pathname === "/rota" && isHeld) {
        isHeld = false;
        reached();
        return new Promise(() => {});
      }
      if (pathname === "/suelta" && isBusy) {
        isBusy = false;
        return { status: 429, headers: { "retry-after": "0.01" } };
      }
      const served: Record<string, Served> = {
        "/sitemap.xml": { body: `<sitemapindex><sitemap><loc>${origin}/a.xml.gz</loc></sitemap></sitemapindex>` },
        "/a.xml.gz": { body: gzipSync(`<urlset><url><loc>${origin}/taller</loc></url></urlset>`) },
        "/taller": {
          body: shopPage("Taller", `<p>Restauramos.</p>${odd.map((href) => `<a href="${href}">ver</a>`).join(" ")}`),
        },
        "/app": { body: '<html><body><div id="root"></div><script src="/app.js"></script></body></html>' },
        "/oculta": { body: shopPage("Oculta", "<p>Secreto.</p>"), headers: { "x-robots-tag": "noindex" } },
        "/rota": { status: 500 },
        "/vieja": redirect("/privado/b"),
        "/fuera": redirect(`http://localhost:${server.url.split(":")[2]}/`),
        "/copia": { body: shopPage("Envíos", "<p>El envío a la península cuesta 4,95 €. No enviamos a Canarias.</p>") },
        "/imprimir": {
          body: shopPage("Imprimir", "<p>Versión impresa.</p>").replace(
            "<title>",
            '<link rel="canonical" href="/suelta"><title>',
          ),
        },
        "/suelta": { body: shopPage("Suelta", "<p>Tapizamos sofás.</p>") },
      };
      return served[pathname];
    },
  );
  await halfway;
  expect((await list<SourceView>(`${agent}/sources`))[0]).toMatchObject({
    status: "processing",
    facts: { language: "es" },
  });
  // An instance that stalls loses the crawl to the next, and can write no more.
  const claim = () => Run.claim({ agentId, id }, new AbortController().signal);
  const stalled = await claim();
  await claim();
  await expect(stalled?.update({ status: "ready" })).rejects.toThrow(Overtaken);
  await server.restart();
  expect(await ended()).toMatchObject({ status: "ready", unpublished: { changed: 0 } });

  const paths = (await pages("read")).map(({ url }) => url.slice(site.url.length));
  const shop = ["/", "/tienda", "/envios", "/preguntas", "/contacto", "/garantia.pdf", "/taller", "/suelta"];
  expect(paths.filter((path) => !path.startsWith("/agenda")).sort()).toEqual(
    [...shop, ...site.products.map(({ path }) => path)].sort(),
  );
  expect(site.requests.filter((path) => path.startsWith("/agenda")).length).toBeLessThan(30);
  expect(site.requests.filter((path) => /^\/(envios|privado|contacto)/.test(path)).sort()).toEqual([
    "/contacto",
    "/envios",
  ]);
  expect(
    Object.fromEntries((await pages("unread")).map(({ url, reason }) => [url.slice(site.url.length), reason])),
  ).toEqual({
    "/privado/a": expect.stringContaining("robots.txt"),
    "/privado/b": expect.stringContaining("robots.txt"),
    "/app": expect.stringContaining("JavaScript"),
    "/oculta": expect.stringContaining("search engines"),
    "/rota": expect.stringContaining("500"),
    "/nada": expect.stringContaining("does not exist"),
    "/fuera": expect.stringContaining("another site"),
  });
  expect(await search("carcoma")).toMatchObject([{ url: `${site.url}/garantia.pdf` }]);
  expect((await search("cookies")).length).toBeLessThan(2);
  expect(await list(`${agent}/documents`)).toEqual([]);
  expect((await api.post(`${agent}/publish`)).status).toBe(201);
});

it("puts a site's new price live by itself, and nothing else, and stops the old one in a chat that had quoted it", async () => {
  const { site, agentId, agent, ended, read, sync, weekly, search } = await begin({ pages: 12 }, { autoPublish: true });
  expect(await ended()).toMatchObject({ pages: 12, unread: 0 });
  const [lamp, chair] = site.products as [Product, Product];
  const old = lamp.price;
  const customer = await newCustomer(server.url, agentId);
  provider.script(inOrder(lookUp(lamp.name), quote(lamp, old), quote(lamp, old), quote(lamp, 71.15)));
  expect((await customer.say(`¿Cuánto cuesta ${lamp.name}?`)).text).toBe(quote(lamp, old).text);
  expect((await customer.read()).messages.at(-1)?.parts).toContainEqual(
    expect.objectContaining({ type: "source", title: expect.stringContaining(lamp.name), url: site.url + lamp.path }),
  );

  await ok(api.patch(agent, { prompt: "A medio escribir" }));
  await addDocument(api, agentId, { title: "Borrador", text: "Sin publicar." });
  lamp.price = 71.15;
  site.products.splice(1, 1);
  const synced = await weekly();
  expect(synced).toMatchObject({ pages: 11, changes: { added: 0, removed: 1 } });
  expect(synced.changes?.changed).toBeLessThan(3);
  expect((await search(chair.name)).map(({ url }) => url)).not.toContain(site.url + chair.path);
  expect(await read()).toMatchObject({ publishedVersion: 3, hasUnpublishedChanges: true });
  const live = await ok(api.get<{ definition: AgentView["draft"] }>(`${agent}/versions/3`));
  expect([live.definition.prompt, live.definition.documents.length]).toEqual(["Ayuda.", 11]);

  expect((await customer.say("¿Me lo repites?")).text).toBe(STOPPED);
  expect((await customer.say("¿Y ahora?")).text).toBe(quote(lamp, 71.15).text);

  // A critical case is played first, and holds the change back only if it fails.
  const script = { type: "scripted", turns: [{ type: "message", text: "Hola" }] };
  const expectations = [{ type: "text", text: "Buenas" }];
  await ok(api.post(`${agent}/cases`, { name: "Saluda", critical: true, customer: script, expectations }));
  async function syncWhileSaying(text: string) {
    provider.script(() => ({ text }));
    lamp.price++;
    const { heldBack } = await sync();
    return [(await read()).publishedVersion, heldBack];
  }
  expect(await syncWhileSaying("Buenas")).toEqual([4, undefined]);
  expect(await syncWhileSaying("Adiós")).toEqual([4, expect.stringContaining("Saluda")]);
});

it("stops the old price of a file that was uploaded again, likewise", async () => {
  const agentId = await publishAgent(api, definition);
  async function upload(price: string) {
    await addDocument(api, agentId, uploadOf("precios.csv", `Producto;Precio\nTaburete;${price} €`));
    await ok(api.post(`/agents/${agentId}/publish`));
  }
  const said = { text: "El taburete cuesta 23,40 €." };
  provider.script(inOrder(lookUp("taburete"), said, said));
  await upload("23,40");
  const customer = await newCustomer(server.url, agentId);
  expect((await customer.say("¿Precio del taburete?")).text).toBe(said.text);
  await upload("27,10");
  expect((await customer.say("¿Seguro?")).text).toBe(STOPPED);
});

it("forgets the prices of a file that is no longer linked or is now a scan, and of pages that seem to be there", async () => {
  const menu = (price: string) => ({ body: pdfFile([pdfText(`El menú cuesta ${price} euros.`, 72, 700)]) });
  const home = (file: string) => ({
    body: shopPage(
      "Casa",
      [file, "vinos.pdf", "sopa", "flan"].map((to) => `<p>Mira <a href="/${to}">${to}</a>`).join(""),
    ),
  });
  const served: Record<string, Served> = {
    "/": home("enero.pdf"),
    "/enero.pdf": menu("12"),
    "/mayo.pdf": menu("14"),
    "/vinos.pdf": menu("30"),
    "/sopa": { body: shopPage("Sopa", "<p>Cuesta 6 euros.</p>") },
    "/flan": { body: shopPage("Flan", "<p>Cuesta 4 euros.</p>") },
  };
  const { agent, ended, sync, search, pages } = await begin(
    {},
    {},
    ({ pathname }) => served[pathname] ?? { status: 404 },
  );
  const prices = async () => (await search("cuesta")).map(({ text }) => /(\d+) euros/.exec(text)?.[1]).sort();
  await ended();
  expect(await prices()).toEqual(["12", "30", "4", "6"]);
  // A page with a title of the owner's is still the site's.
  const soup = (await pages("read")).find(({ url }) => url.endsWith("/sopa"));
  await ok(api.patch(`${agent}/documents/${soup?.documentId}`, { title: "Sopa del día" }));
  Object.assign(served, {
    "/": home("mayo.pdf"),
    "/vinos.pdf": { body: pdfFile([PDF_IMAGE]) },
    "/sopa": { body: shopPage("Página no encontrada", "<p>Prueba a buscar.</p>") },
    "/flan": { status: 301, headers: { location: `${server.url}/` } },
  });
  expect(await sync()).toMatchObject({ status: "ready", pages: 2, changes: { added: 1, removed: 4 } });
  expect(await prices()).toEqual(["14"]);
});

it("keeps a removed page or file out of later syncs and of a copy, until it is put back", async () => {
  const served: Record<string, Served> = {
    "/": { body: shopPage("Casa", '<p>Mira <a href="/oferta">la oferta</a> y <a href="/carta.pdf">la carta</a>.') },
    "/oferta": { body: shopPage("Oferta", '<p>Cuesta 3 euros, como <a href="/flan">el postre</a>.</p>') },
    "/flan": { body: shopPage("Flan", "<p>Cuesta 4 euros.</p>") },
    "/carta.pdf": { body: pdfFile([pdfText("El menú cuesta 12 euros.", 72, 700)]) },
  };
  const { agent, id, at, ended, sync, search, pages, read } = await begin(
    {},
    { autoPublish: true },
    ({ pathname }) => served[pathname] ?? { status: 404 },
  );
  const prices = async () => (await search("cuesta")).map(({ text }) => /(\d+) euros/.exec(text)?.[1]).sort();
  const { unread } = await ended();
  const unwanted = (await pages("read")).filter(({ url }) => /oferta|carta/.test(url));
  for (const { documentId } of unwanted) await ok(api.delete(`${agent}/documents/${documentId}`));
  expect(await sync()).toMatchObject({ status: "ready", pages: 2, unread });
  expect(await prices()).toEqual(["4"]);
  const leftOut = { [id]: unwanted.map(({ url }) => url) };
  expect(await read()).toMatchObject({ draft: { leftOut }, publishedVersion: 3, hasUnpublishedChanges: false });
  expect(await ok(api.get(`${agent}/export`))).toMatchObject({ definition: { leftOut }, sources: [{ id }] });

  await ok(
    api.patch(agent, {
      leftOut: { [id]: ["no address", ...unwanted.flatMap(({ url }) => url.match(/.*pdf$/) ?? [])] },
    }),
  );
  await sync();
  expect(await prices()).toEqual(["3", "4"]);
  await ok(api.delete(at));
  expect((await read()).draft.leftOut).toBeUndefined();
});

it("deletes nothing when the site fails, and keeps changes for the owner, who is told", async () => {
  const { site, agent, id, at, ended, read, sync, weekly, pages } = await begin({ pages: 14 }, { maxPages: 12 });
  expect(await ended()).toMatchObject({
    pages: 12,
    warning: expect.stringContaining("12"),
    unpublished: { added: 12 },
  });
  await ok(api.post(`${agent}/publish`, { only: id }));
  const before = await read();

  site.override(() => ({ status: 503 }));
  expect(await weekly()).toMatchObject({ status: "failed", pages: 12, error: expect.stringContaining("503") });
  site.override(({ pathname }) => (pathname === "/robots.txt" ? { body: "User-agent: *\nDisallow: /" } : undefined));
  expect((await sync()).error).toContain("robots.txt");
  site.override(({ pathname }) =>
    pathname.startsWith("/productos") || pathname.endsWith(".pdf") || pathname === "/tienda"
      ? { status: 404 }
      : undefined,
  );
  expect(await sync()).toMatchObject({ status: "ready", pages: 12, changes: { removed: 0, doubted: 8 } });
  site.override();
  expect((await read()).draft).toEqual(before.draft);

  const [lamp] = site.products as [Product];
  const old = lamp.price;
  lamp.price = 71.15;
  expect((await weekly()).unpublished).toEqual({ added: 0, changed: 1, removed: 0 });
  const [changed] = await pages("unpublished");
  expect([changed?.before?.join(), changed?.after?.join()]).toEqual([
    expect.stringMatching(euros(old).slice(0, 5).replace(",", ".")),
    expect.stringMatching(/71.15/),
  ]);
  expect((await read()).publishedVersion).toBe(before.publishedVersion);
  await expect
    .poll(async () =>
      (await list<{ event: string; status: string }>("/deliveries")).filter(({ event }) => event === "source"),
    )
    .toMatchObject([{ status: "sent" }, { status: "sent" }]);

  const copy = await ok(api.post<AgentView>(`${agent}/duplicate`, {}));
  expect(await list(`/agents/${copy.id}/sources`)).toMatchObject([{ url: `${site.url}/`, pages: 12, maxPages: 12 }]);
  await ok(api.delete(at));
  expect([(await read()).draft.documents, (await api.get(at)).status]).toEqual([[], 404]);
  await ok(api.post(`${agent}/versions/${before.publishedVersion}/restore`));
  expect(await ended()).toMatchObject({ pages: 12 });
});

it.each([
  [{ url: "not an address" }, "url"],
  [{ url: "ftp://127.0.0.1" }, "url"],
  [{ url: server.url, maxPages: 2001 }, "maxPages"],
])("refuses %j", async (body, path) => {
  const { status, body: answer } = await api.post(`/agents/${await publishAgent(api, definition)}/sources`, body);
  expect([status, answer.error?.issues?.[0]?.path]).toEqual([400, path]);
});
