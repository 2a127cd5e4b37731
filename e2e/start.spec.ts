import type { Locator } from "@playwright/test";
import type { LogEntry } from "@/lib/traces/views";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { test as base, expect } from "./support/fixtures";
import { purposeOf, violations } from "./support/readings";
import { euros, SHOP_NAME, type ShopSite, shopPage, startShopSite } from "./support/shop-site";
import { signInAsNewOwner } from "./support/sign-in";
import { widgetOn } from "./support/widget";

const test = base.extend<{ site: ShopSite }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  async site({}, use) {
    const site = await startShopSite({ pages: 60 });
    await use(site);
    await site.close();
  },
});

test.use({
  serverEnv: { OPENAI_BASE_URL: "", OPENAI_API_KEY: "" },
  locale: "es",
  viewport: { width: 390, height: 844 },
});

test("an owner goes from a site's address to a price and a lead in 12 clicks, and a sync stops the old price", async ({
  page,
  context,
  server,
  site,
  provider,
}) => {
  // Every click event of every page counts, the customer's too, and those by which Enter submits a form.
  let clicks = 0;
  await context.exposeFunction("countClick", () => clicks++);
  await context.addInitScript('addEventListener("click", () => countClick(), true)');
  const press = (name: string, on = page) => on.getByRole("button", { name, exact: true }).click();
  async function type(box: Locator, ...texts: string[]) {
    await box.click();
    for (const [at, text] of texts.entries()) {
      if (at > 0) await box.page().keyboard.press("Tab");
      await box.page().keyboard.insertText(text);
    }
  }

  const { api } = await signInAsNewOwner(page, server.url);
  const product = site.products[7] ?? { name: "", price: 0 };
  const [oldPrice, newPrice] = [product.price, 512.35];
  const digits = (price: number) => euros(price).replace(" €", "");
  const asksPrice = `¿Cuánto cuesta ${product.name}?`;

  const snippet = await test.step("the four screens", async () => {
    // The crawl is held halfway, so that the owner answers while it runs.
    let release = () => {};
    const held = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
    site.override(({ pathname }) => (pathname === site.products[30]?.path ? held : undefined));
    await page.goto(server.url);
    await type(page.getByLabel("La dirección de tu sitio"), site.url);
    await press("Continuar");

    await expect(page.getByRole("progressbar", { name: /Leyendo páginas/ })).toBeVisible();
    await expect(page.getByLabel("El nombre de tu negocio")).toHaveValue(SHOP_NAME);
    await expect(page.getByRole("switch", { name: "Toma datos de contacto" })).toBeChecked();
    await page.getByLabel("Saludo").fill("Hola, ¿qué buscas?");
    release();
    await expect(page.getByText("Se leyeron 60 páginas")).toBeVisible({ timeout: 60_000 });
    await expect(page.getByText("¿Qué horario tienen?")).toBeVisible();
    await expectAccessible(page);

    // Coming back later takes up the same agent on the same screen.
    await page.goto(server.url);
    await expect(page.getByLabel("Saludo")).toHaveValue("Hola, ¿qué buscas?");
    await press("Continuar");
    await press("¿Qué horario tienen?");
    await expect(widgetOn(page).messages("assistant")).toContainText(["de 10:00 a 20:00"]);
    await press("Continuar");
    await press("Publicar");
    await expect(page.getByText("Te avisa la campana")).toBeVisible();
    return page.locator("code", { hasText: "data-agent" }).innerText();
  });
  const { data: agents } = await ok(api.get<{ data: { id: string }[] }>("/agents"));
  expect(agents).toHaveLength(1);
  const agent = `/agents/${agents[0]?.id}`;

  const visitor = await context.newPage();
  const widget = widgetOn(visitor);
  const reply = widget.messages("assistant").last();
  await test.step("a customer of the site gets a price and leaves their details", async () => {
    const served = { body: shopPage("Portada", snippet), headers: { "content-type": "text/html" } };
    site.override(({ pathname }) => (pathname === "/portada" ? served : undefined));
    await visitor.goto(`${site.url}/portada`);
    await widget.open();
    await type(widget.composer, asksPrice);
    await visitor.keyboard.press("Enter");
    await expect(reply).toContainText(digits(oldPrice));
    await widget.send("Quiero que me llamen");
    const form = widget.card("Déjanos tus datos");
    await type(form.getByLabel("Nombre"), "Marta Gil", "600 123 456", "Dos sillas");
    await form.getByRole("button", { name: "Enviar" }).click();
    await expect(reply).toContainText("El equipo ya tiene tus datos");
    await page.getByRole("link", { name: "Ir a mi agente" }).click();
    await page.waitForURL(`**${agent}/simple`);
    expect(clicks).toBeGreaterThan(9);
    expect(clicks).toBeLessThanOrEqual(12);

    await page.goto(`${server.url}/records`);
    await expect(page.getByRole("main")).toContainText("Marta Gil");
  });

  await test.step("after a sync the new price is quoted and the old one is stopped", async () => {
    const saying = (price: number) => ({ text: `${product.name} cuesta ${euros(price)}.` });
    const stopped = async (price: number) =>
      (await ok(api.post<{ violations: { limit: string }[] }>(`${agent}/limits/try`, saying(price)))).violations;
    expect(await stopped(oldPrice)).toEqual([]);

    product.price = newPrice;
    await page.goto(`${server.url}${agent}/knowledge`);
    await press("Actualizar ahora");
    await expect.poll(() => ok(api.get(agent)), { timeout: 60_000 }).toMatchObject({ publishedVersion: 2 });
    await widget.send(asksPrice);
    await expect(reply).toContainText(digits(newPrice));
    expect([await stopped(newPrice), await stopped(oldPrice)]).toMatchObject([[], [{ limit: "prices" }]]);

    await ok(api.put("/provider", { baseUrl: provider.url, model: "scripted" }));
    provider.script((request) => (purposeOf(request) === "review" ? violations() : saying(oldPrice)));
    await widget.send(`¿Seguro? Antes ${product.name} costaba menos`);
    await expect(reply).toContainText("en eso no te puedo ayudar");
    await expect(reply).not.toContainText(digits(oldPrice));
    const log = await ok(api.get<{ data: LogEntry[] }>(`${agent}/log`));
    expect(JSON.stringify(log.data[0]?.events)).toContain(saying(oldPrice).text);
  });
});
