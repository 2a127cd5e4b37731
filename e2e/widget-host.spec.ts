import { appearanceOf } from "@/lib/definition/appearance";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { EMBED_MODULE_PATH, type EmbedModule } from "@/lib/protocol/embed";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { expect } from "./support/fixtures";
import { widgetOn } from "./support/widget";
import { test } from "./support/widget-site";

test("a hostile page changes nothing, and is not changed", async ({ page, site }) => {
  const complaints: string[] = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { agentId, url } = await site.embed();
  const widget = widgetOn(page);

  async function looks(address: string) {
    await page.goto(address);
    await widget.open();
    await widget.send("Hola");
    await expect(page.getByRole("button", { name: "Respuesta útil" })).toBeVisible();
    await expect(widget.typing).toBeHidden();
    return page.locator("dialog, dialog :is(div, p, small, button, textarea, svg)").evaluateAll((elements) =>
      elements.map((element) => {
        const { font, color, backgroundColor, textTransform, letterSpacing, animationName } = getComputedStyle(element);
        const box = element.getBoundingClientRect().toJSON();
        return { font, color, backgroundColor, textTransform, letterSpacing, animationName, box };
      }),
    );
  }

  const plain = await looks(url);
  expect(new Set(plain.map(({ animationName }) => animationName))).toEqual(new Set(["none"]));
  await page.evaluate(() => window.Cauce.reset());
  expect(await looks(site.host.pageFor(agentId, { hostileCss: true, strictCsp: true, twice: true }))).toEqual(plain);
  await expect(page.locator("cauce-widget")).toHaveCount(1);
  expect(complaints).toEqual([]);

  const layout = () =>
    page.evaluate(() => [
      document.body.getBoundingClientRect().toJSON(),
      document.styleSheets.length + document.adoptedStyleSheets.length,
    ]);
  const withWidget = await layout();
  await page.route("**/widget.js", (route) => route.abort());
  await page.reload();
  expect(await layout()).toEqual(withWidget);
});

test("an idle visitor costs one request, and a wrong install says why", async ({ page, site }) => {
  const widget = widgetOn(page);
  await page.goto((await site.embed()).url);
  await expect(widget.launcher).toBeVisible();
  await expectAccessible(page);
  expect(site.link.requests).toEqual(["GET /widget.js", "GET /api/v1/chat/appearance"]);

  const elsewhere = await site.embed({ widget: { allowedOrigins: ["https://shop.example.com"] } });
  for (const [url, advice] of [
    [elsewhere.url, `${site.host.origin} is among`],
    [site.host.pageFor("missing"), 'no published agent has the id "missing"'],
  ] as const) {
    const warning = page.waitForEvent("console", (message) => message.type() === "warning");
    await page.goto(url);
    expect((await warning).text()).toContain(advice);
    await expect(page.locator("cauce-widget")).toHaveCount(0);
  }
});

test("messages are inert, and storage may be blocked", async ({ page, site, provider }) => {
  const spy = `${site.host.origin}/spy`;
  const html = `<img src="${spy}" onerror="document.title='run'">`;
  const markdown = [
    `Texto ${html} y juan_perez_r, $15 o $20 &amp; **más**, 3~5 días, 10~15 &euro;, 2*15 + 3*20`,
    `[a](javascript:alert(1)) [b]( JaVaScRiPt:alert(1)) [c](data:text/html,x) [d](/relative) ![foto](${spy})`,
    "[web](https://example.com/?a=1&b=2) [llama](tel:+5215550000)",
    "- uno\n- dos",
    "| Plan | Precio |\n| - | -: |\n| Oro | 5 |",
  ].join("\n\n");
  provider.script(({ messages }) => ({ text: messages.length === 1 ? markdown : `${">".repeat(6000)} hondo` }));
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  // The reply's amounts have no source, and it must reach the page as it is.
  await page.goto((await site.embed({ limits: { prices: { enabled: false } } })).url);
  const widget = widgetOn(page);
  await widget.open();
  await widget.send(`**yo** ${html}`);
  await expect(widget.log.getByRole("cell")).toHaveText(["Oro", "5"]);
  await expect(widget.log.getByRole("listitem")).toHaveText(["uno", "dos"]);
  await expect(widget.messages("user")).toContainText(`**yo** ${html}`);
  await expect(widget.messages("assistant")).toContainText(
    `Texto ${html} y juan_perez_r, $15 o $20 & más, 3~5 días, 10~15 €, 2*15 + 3*20`,
  );
  const links = await widget.log.locator("a").evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  expect(links).toEqual([spy, "https://example.com/?a=1&b=2", "tel:+5215550000"]);
  await expect(widget.log.locator("img")).toHaveCount(0);
  await expectAccessible(page);

  await widget.send("Otra");
  await expect(widget.messages().nth(3)).toContainText("hondo");
  expect(await site.conversations()).toHaveLength(1);
  expect(site.host.requests).not.toContain("/spy");
});

test("a page can mount the chat, with its own content under a reply", async ({ page, site, workspace, provider }) => {
  provider.script(() => ({ text: "Muchas palabras, una tras otra." }));
  const { agentId, url } = await site.embed();
  const { token } = await ok(workspace.api.post<{ token: string }>("/chat/visitors", { agentId }));
  await page.goto(url);
  await page.evaluate(
    async ({ module, token, appearance }) => {
      const embed: EmbedModule = await import(module);
      const addHost = () => document.body.appendChild(document.createElement("div"));
      const host = addHost();
      // React's strict mode mounts everything twice.
      embed.mountChat(host, { token, appearance, dark: true }).destroy();
      embed.mountChat(host, {
        token,
        appearance,
        dark: false,
        onChange({ messages }) {
          const slot = messages[1]?.id;
          if (slot) host.replaceChildren(Object.assign(document.createElement("p"), { slot, textContent: "Traza" }));
        },
      });
      const card = { type: "action", id: "a", status: "pending", kind: "confirm", message: "Antes" } as const;
      const preview = embed.mountCard(addHost(), { card, appearance, dark: false });
      preview.update({ card: { ...card, message: "Después", status: "expired" } });
    },
    {
      module: site.link.url + EMBED_MODULE_PATH,
      token,
      appearance: appearanceOf(definitionSchema.parse({ name: "Prueba", widget: { greeting: "Hola" } })),
    },
  );
  await widgetOn(page).send("Hola");
  await expect(page.getByText("Traza")).toBeVisible();
  await expect(page.getByRole("group", { name: "Después" })).toContainText("Venció sin respuesta");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, reducedMotion: "reduce" });

  test("it fills the screen and stays above the keyboard", async ({ page, site, provider }) => {
    provider.script(() => ({ text: `${"Una línea.\n\n".repeat(40)}Fin.` }));
    await page.goto((await site.embed()).url);
    const widget = widgetOn(page);
    await widget.open();
    expect(await page.locator("dialog:modal").boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
    await expect(widget.composer).not.toBeFocused();
    await expect(widget.composer).toHaveCSS("font-size", "16px");
    await widget.send("Hola");
    await expect(widget.log.getByText("Fin.")).toBeInViewport();
    await expectAccessible(page);

    // As in Safari: the page keeps its size, while the part that shows shrinks and slides down.
    await page.evaluate(() => {
      Object.defineProperties(visualViewport, { height: { value: 400 }, offsetTop: { value: 100 } });
      visualViewport?.dispatchEvent(new Event("resize"));
    });
    for (const element of [widget.composer, widget.log.getByText("Fin.")]) {
      const shows = () => element.boundingBox().then((box) => box && box.y >= 100 && box.y + box.height <= 500);
      await expect.poll(shows).toBe(true);
      await expect(element).toBeInViewport();
    }
    await widget.close();
    await page.getByRole("link", { name: "About us" }).click({ trial: true });
  });
});
