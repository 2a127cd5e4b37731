import { SignJWT } from "jose";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { newCustomer } from "./support/customer";
import { expect } from "./support/fixtures";
import { widgetOn } from "./support/widget";
import { pausedText, test } from "./support/widget-site";

test("a keyboard and screen reader get whole replies, and the view stays put", async ({ page, site, provider }) => {
  const reply = pausedText(`${"Una línea.\n\n".repeat(40)}Mitad.\n\nOtra`, `.\n\n${"Otra.\n\n".repeat(20)}**Fin.**`);
  provider.script(({ messages }) => (messages.length === 1 ? reply : { text: "De nada." }));
  // The live region is in a closed shadow root, which a screen reader enters and a test cannot.
  await page.addInitScript(() => {
    const { attachShadow } = Element.prototype;
    Element.prototype.attachShadow = function () {
      return attachShadow.call(this, { mode: "open" });
    };
  });
  await page.goto((await site.embed({ widget: { color: "#ffd400" } })).url);
  const widget = widgetOn(page);
  const announced = page.locator("[aria-live=polite] p");
  await widget.launcher.press("Enter");
  await expect(widget.composer).toBeFocused();
  await expect(page.getByRole("dialog", { name: "Clínica Sol" })).toContainText("Asistente de IA");

  await page.keyboard.type("Hola");
  await widget.composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await widget.composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await page.keyboard.press("Shift+Enter");
  await expect(widget.composer).toHaveValue("Hola\n");
  await expect(widget.messages()).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(widget.log.getByText("Mitad")).toBeInViewport();
  await expect(announced).toHaveCount(0);

  await widget.log.evaluate((log) => log.scrollTo(0, 100));
  const latest = page.getByRole("button", { name: "Ir al último mensaje" });
  await expect(latest).toBeVisible();
  reply.release();
  await expect(announced).toHaveText([/^Una línea\..*Fin\.$/s]);
  await expectAccessible(page);
  expect(await widget.log.evaluate((log) => log.scrollTop)).toBe(100);
  await latest.press("Enter");
  await expect(widget.log.getByText("Fin.")).toBeInViewport();
  await expect(widget.composer).toBeFocused();

  await widget.send("x".repeat(8001));
  await expect(page.getByRole("alert").filter({ hasText: "8001/8000" })).toBeVisible();
  await expect(widget.composer).toHaveValue("x".repeat(8001));

  const thumb = page.getByRole("button", { name: "Respuesta útil", pressed: true });
  await page.getByRole("button", { name: "Respuesta útil" }).click();
  await expect(thumb).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(widget.launcher).toBeFocused();
  await page.reload();
  await widget.open();
  await expect(thumb).toBeInViewport();
  await expect(announced).toHaveCount(0);
});

test("nothing typed is lost or doubled when the network fails", async ({ page, site, provider }) => {
  const { link } = site;
  await page.route("**/appearance?*", (route) => route.abort(), { times: 1 });
  const warned = page.waitForEvent("console", (message) => message.text().startsWith("Cauce:"));
  await page.goto((await site.embed()).url);
  await warned;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  const widget = widgetOn(page);
  await expect(widget.launcher).toBeVisible();
  link.down = true;
  await widget.launcher.click();
  await expect(page.getByRole("alert")).toHaveText("No se pudo abrir el chat. Inténtalo de nuevo.");
  link.down = false;
  await widget.open();

  link.down = true;
  await widget.send("uno");
  await expect(widget.messages()).toHaveText(["TúunoNo se envió"]);
  await expect(page.getByRole("status")).toContainText("No hay conexión con el chat.");

  // The server takes the message, but the browser never hears so.
  Object.assign(link, { down: false, losesTurnAnswers: true });
  await page.getByRole("button", { name: "Reintentar" }).click();
  await expect.poll(() => provider.requests.length).toBe(1);
  await expect(widget.messages()).toHaveText(["TúunoNo se envió"]);
  link.losesTurnAnswers = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(widget.messages()).toHaveText(["Túuno", "Asistente de IAOK"]);

  const reply = pausedText("Primera mitad. Segunda ", "mitad.");
  provider.script(({ last }) => (last.content === "dos" ? reply : { text: "Anotado." }));
  await widget.send("dos");
  await expect(widget.log).toContainText("Primera mitad.");
  await widget.send("tres");
  await expect(widget.messages().last()).not.toHaveAttribute("data-progress");
  link.cut();
  reply.release();
  const whole = [/uno$/, /OK$/, /dos$/, "Asistente de IAPrimera mitad. Segunda mitad.", /tres$/, /Anotado\.$/];
  await expect(widget.messages()).toHaveText(whole);
  await expect(widget.typing).toBeHidden();
  await expect(page.getByRole("status")).toBeEmpty();
  expect((await site.conversations()).map(({ messages }) => messages.length)).toEqual([6]);

  // A token that the server no longer takes is replaced, and its conversation is left behind.
  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage)) {
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(value), token: "expired" }));
    }
  });
  await page.reload();
  await widget.open();
  await expect(page.getByRole("button", { name: "Nueva conversación" })).toBeHidden();
  await widget.send("cuatro");
  await expect(widget.messages()).toHaveText([/cuatro$/, /Anotado\.$/]);
});

test("the team's replies arrive live, in visible tabs only", async ({ page, site, provider, workspace: { api } }) => {
  provider.script(() => ({ calls: [{ tool: "hand_off", input: { reason: "Asked", summary: "Wants a person" } }] }));
  await page.goto((await site.embed({}, { data: { language: "en" } })).url);
  const widget = widgetOn(page);
  await widget.open();
  await widget.send("A person, please");
  await expect(page.getByRole("status")).toHaveText("We've told the team. They will reply here.");
  await widget.send("Thanks");
  await expect(widget.messages().last()).not.toHaveAttribute("data-progress");
  await expect(widget.messages()).toHaveCount(3);

  await page.getByRole("button", { name: "New conversation" }).click();
  await expect(widget.messages()).toHaveCount(0);
  await page.getByRole("button", { name: "Past conversations" }).click();
  await page.getByRole("button", { name: "Waiting for the team" }).click();
  await expect(widget.messages()).toHaveCount(3);

  await page.reload();
  const [conversation] = await site.conversations();
  const reply = (text: string) => ok(api.post(`/conversations/${conversation?.id}/replies`, { text }));
  const fetchedParser = () => site.link.requests.some((request) => request.includes("render-markdown"));
  expect(fetchedParser()).toBe(false);
  await reply("Hi, I'm **Eva**");
  await expect(page.locator(".bubble strong")).toHaveText("Eva");
  expect(fetchedParser()).toBe(true);
  await expect(widget.launcher).toHaveAccessibleName("Open chat (1 unread)");
  await expect(widget.launcher.locator(".badge")).toBeVisible();
  await expect.poll(site.link.liveStreams).toBe(1);

  // A headless browser's tabs are always visible.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  await expect.poll(site.link.liveStreams).toBe(0);
  await reply("Still there?");
  expect(site.link.liveStreams()).toBe(0);
  await setHidden(false);
  await expect(widget.launcher.locator(".badge")).toHaveAttribute("data-count", "2");
  await expectAccessible(page);

  await widget.open();
  await expect(widget.messages("team")).toHaveText(["TeamHi, I'm Eva", "TeamStill there?"]);
  await expect(page.getByRole("status")).toHaveText("You are talking to a person on the team.");
  await widget.close();
  await expect(widget.launcher).toHaveAccessibleName("Open chat");
});

test("the next person on a browser sees nothing of the last", async ({ page, context, site, provider, workspace }) => {
  const { agentId, url } = await site.embed({ prompt: "Plan {{plan}}, {{user.id}}.", variables: [{ name: "plan" }] });
  const { secret } = await ok(workspace.api.get<{ secret: string }>(`/agents/${agentId}/identity-secret`));
  const sign = (sub: string) =>
    new SignJWT({ sub }).setProtectedHeader({ alg: "HS256" }).setExpirationTime("1h").sign(Buffer.from(secret));
  const [ana, luis] = await Promise.all([sign("ana@example.com"), sign("luis@example.com")]);
  const widget = widgetOn(page);
  await page.addInitScript((jwt) => {
    addEventListener("cauce:ready", () => {
      if (location.hash) return;
      window.Cauce.identify(jwt);
      window.Cauce.setVariables({ plan: "oro" });
      window.Cauce.on("message", ({ role }) => document.body.setAttribute("data-heard", role));
      window.Cauce.open();
    });
  }, ana);
  await page.goto(url);
  await widget.send("Soy Ana");
  await expect(page.locator("body")).toHaveAttribute("data-heard", "assistant");
  expect(provider.requests[0]?.system).toContain("Plan oro, ana@example.com.");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/token|eyJ|ana@/);

  await widget.composer.fill("Borrador de Ana");
  await page.evaluate((jwt) => window.Cauce.identify(jwt), luis);
  await expect(widget.composer).toHaveValue("");
  await widget.send("Soy Luis");
  await expect(widget.messages()).toHaveText([/Soy Luis/, /OK/]);

  const signedOut = await context.newPage();
  await signedOut.goto(url);
  await widgetOn(signedOut).open();
  await widgetOn(signedOut).send("Soy nadie");
  await expect(widgetOn(signedOut).messages()).toHaveText([/Soy nadie/, /OK/]);
  await signedOut.evaluate(() => window.Cauce.reset());
  for (const tab of [signedOut, page]) await expect(widgetOn(tab).messages()).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  // With nothing left in this browser, it is as good as another device.
  await page.goto(`${site.host.pageFor(agentId, { data: { identity: ana } })}#by-attribute`);
  await widget.open();
  await expect(widget.messages()).toHaveText([/Soy Ana/, /OK/]);
});

test("a signed-in customer hears of a reply on any device, and of an expired session", async ({
  page,
  site,
  server,
  workspace,
}) => {
  const { agentId } = await site.embed();
  const { secret } = await ok(workspace.api.get<{ secret: string }>(`/agents/${agentId}/identity-secret`));
  const sign = (expiry: string) =>
    new SignJWT({ sub: "ana" })
      .setProtectedHeader({ alg: "HS256" })
      .setExpirationTime(expiry)
      .sign(Buffer.from(secret));
  const identity = await sign("1h");
  const widget = widgetOn(page);
  await page.goto(site.host.pageFor(agentId, { data: { identity } }));
  await widget.open();
  await widget.send("Desde el portátil");
  await expect(widget.messages()).toHaveCount(2);

  const phone = await newCustomer(server.url, agentId, identity);
  await phone.say("Desde el móvil");
  await ok(workspace.api.post(`/conversations/${phone.conversationId}/replies`, { text: "Ya está listo" }));
  await page.reload();
  await expect(widget.launcher).toHaveAccessibleName(/1/);
  await widget.open();
  await page.getByRole("button", { name: "Ver", exact: true }).click();
  await expect(widget.messages("team")).toContainText("Ya está listo");

  await page.goto(site.host.pageFor(agentId, { data: { identity: await sign("-1h") } }));
  await widget.open();
  await widget.send("Gracias");
  await expect(page.getByRole("status")).toHaveText(/^Tu sesión caducó\. Recarga la página o inicia sesión de nuevo\./);
  await page.evaluate((jwt) => window.Cauce.identify(jwt), identity);
  await expect(widget.messages()).toHaveText([/Desde el móvil/, /OK/, /Ya está listo/, /Gracias$/]);
  await expect(page.getByRole("status")).not.toContainText("Tu sesión");
});
