import assert from "node:assert/strict";
import sharp from "sharp";
import type { Upload } from "@/lib/protocol/files";
import { type Api, createWorkspace, ok, publishAgent } from "./api";
import { newCustomer } from "./customer";
import { addDocument, docxFile, docxParagraph, pdfFile, sheetOf, uploadOf, xlsxFile } from "./documents";
import { listen } from "./http";
import { startProvider } from "./provider";
import { crawled } from "./shop-site";

async function loadPages(url: string) {
  const html = await (await fetch(`${url}/demo`)).text();
  const assets = html.match(/\/_next\/static\/[^"\\]+/g) ?? ["/no-assets"];
  for (const file of new Set([...assets, "/", "/icon.svg", "/widget.js", "/client.d.ts", "/api/v1/openapi.json"])) {
    const response = await fetch(url + file);
    await response.arrayBuffer();
    assert.equal(response.status, 200, file);
  }
}

export const bookingCodes = async (url: string): Promise<string[]> =>
  (await (await fetch(`${url}/api/demo/bookings`)).json()).data.map(({ code }: { code: string }) => code);

async function book(url: string) {
  const customer = await newCustomer(url, "demo-es");
  const consent = await customer.say("Quiero agendar una cita");
  const slots = await customer.accept(consent.card);
  const form = await customer.accept(slots.card, slots.card?.options?.at(-1)?.value);
  const confirm = await customer.accept(form.card, { name: "Prueba", email: "prueba@example.com", service: "dental" });
  const { text } = await customer.accept(confirm.card);
  const [code] = await bookingCodes(url);
  assert.ok(code && text.includes(code), text);
}

async function readFiles(api: Api, agentId: string) {
  // Chinese, because reading it takes tables from the disk.
  const text = "运费五十元。";
  const hex = Buffer.from(text, "utf16le").swap16().toString("hex");
  const files = {
    "a.pdf": pdfFile([`BT /C 12 Tf 50 700 Td <${hex}> Tj ET`]),
    "b.xlsx": xlsxFile({ Prices: sheetOf([["Item"], [text]]) }),
    "c.docx": docxFile(docxParagraph(text)),
  };
  for (const [name, content] of Object.entries(files)) {
    const document = await addDocument(api, agentId, uploadOf(name, content));
    assert.ok(document.text.includes(text), JSON.stringify(document));
  }
}

async function crawl(api: Api, agentId: string) {
  const page = `<title>Shop</title><main><p>${"We deliver on weekdays, and returns are free. ".repeat(10)}</p></main>`;
  const site = await listen(({ url }, response) =>
    response.writeHead(url === "/" ? 200 : 404, { "content-type": "text/html" }).end(page),
  );
  try {
    const { id } = await ok(api.post<{ id: string }>(`/agents/${agentId}/sources`, { url: site.url }));
    const source = await crawled(api, agentId, id);
    assert.equal(source.pages, 1, JSON.stringify(source));
  } finally {
    await site.close();
  }
}

async function sendImage(url: string, api: Api, agentId: string) {
  const provider = await startProvider();
  try {
    await ok(api.put("/provider", { baseUrl: provider.url, model: "eyes", seesImages: true }));
    const create = { width: 1600, height: 800, channels: 3, background: "red" } as const;
    const tooLargeForModels = await sharp({ create }).png({ compressionLevel: 0 }).toBuffer();
    const customer = await newCustomer(url, agentId);
    const { id } = await ok(customer.api.post<Upload>("/chat/files", uploadOf("d.png", tooLargeForModels)));
    await customer.post({ message: { id: "photo", fileIds: [id] } });
    assert.match(provider.requests.at(-1)?.last.content ?? "", /data:image\/jpeg/);
  } finally {
    await provider.close();
  }
}

/** Uses each part of a server that loads something of its own: a file, a package or a program. The demo must be on. */
export async function tour(url: string): Promise<void> {
  await loadPages(url);
  await book(url);
  const { api } = await createWorkspace(url);
  const agentId = await publishAgent(api, { name: "Shop", language: "en", prompt: "Help." });
  await readFiles(api, agentId);
  await crawl(api, agentId);
  await sendImage(url, api, agentId);
}
