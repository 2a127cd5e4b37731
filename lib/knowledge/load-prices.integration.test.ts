import { afterAll, beforeAll, expect, test } from "vitest";
import { createWorkspace, ok } from "@/e2e/support/api";
import { type App, startApp } from "@/e2e/support/app";
import { addDocument, uploadOf } from "@/e2e/support/documents";
import type { AgentView } from "@/lib/agents/agent-view";
import { termsOf } from "@/lib/checks/prices/reading/terms";
import { loadPrices } from "./load-prices";

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

test("gives every price of the named documents, and none to another agent", async () => {
  const { api } = await createWorkspace(app.url);
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Shop" }));
  const prices = Array.from({ length: 600 }, (_, index) => 5000.5 + index);
  const rows = prices.map((price, index) => `${70_000 + index};Silla;${index};${price.toLocaleString("de")}0`);
  await addDocument(api, id, uploadOf("lista.csv", ["Código;Producto;Stock;Precio", ...rows].join("\n")));
  await addDocument(api, id, { title: "Envíos", text: "El envío cuesta S/ 80, más 18% de IGV." });
  const { documents } = (await ok(api.get<AgentView>(`/agents/${id}`))).draft;

  const all = await loadPrices(id, documents);
  expect(all.map((list) => list.prices.map(({ value }) => value))).toEqual([prices, [80]]);
  expect(all.flatMap(({ rates }) => [...rates.keys()])).toEqual([18]);
  expect(all[0]?.at(5001.5)).toMatchObject([{ name: termsOf("silla") }]);
  expect(await loadPrices(id, documents.slice(1))).toEqual(all.slice(1));
  expect(await loadPrices("another", documents)).toEqual([]);
}, 120_000);
