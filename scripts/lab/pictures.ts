/** Retakes the manual's pictures: `npm run pictures`. It follows "Your first agent", so it fails if a label changes. */
import { chromium, expect, type Locator, type Page } from "@playwright/test";
import sharp from "sharp";
import { listen } from "@/e2e/support/http";
import { startServer } from "@/e2e/support/server";
import { PASSWORD } from "@/e2e/support/sign-in";
import { widgetOn } from "@/e2e/support/widget";
import { ensureBuild } from "../build/ensure-build";
import { findChromium } from "../test/chromium";

const guides = {
  en: {
    account: { name: "Your name", email: "Email", password: "Password", submit: "Create account" },
    address: "Your site's address",
    next: "Continue",
    read: "1 page of",
    publish: "Publish",
    inbox: "Inbox",
    shop: "My shop",
    title: "Opening hours",
    text: "We are open Monday to Saturday, from 9:00 to 18:00.",
    question: "When are you open?",
    complaint: "I want to make a complaint",
    handedOff: "I am passing you",
  },
  es: {
    account: { name: "Tu nombre", email: "Correo", password: "Contraseña", submit: "Crear cuenta" },
    address: "La dirección de tu sitio",
    next: "Continuar",
    read: "Se leyó 1 página",
    publish: "Publicar",
    inbox: "Bandeja",
    shop: "Mi tienda",
    title: "Horario",
    text: "Nuestro horario es de lunes a sábado, de 9:00 a 18:00.",
    question: "¿Cuál es su horario?",
    complaint: "Quiero presentar una queja",
    handedOff: "Te paso con",
  },
};

const patiently = expect.configure({ timeout: 30_000 });

/** A palette makes a screenshot about a third of the size. */
async function take(subject: Page | Locator, name: string) {
  const picture = await subject.screenshot({ animations: "disabled" });
  await sharp(picture).png({ palette: true, dither: 0 }).toFile(`docs/images/${name}.png`);
}

async function followGuide(page: Page, setupLink: string, language: keyof typeof guides) {
  const t = guides[language];
  const press = (name: string) => page.getByRole("button", { name, exact: true }).last().click();
  const box = (name: string) => page.getByRole("textbox", { name, exact: true });
  const widget = widgetOn(page);
  async function ask() {
    await widget.send(t.question);
    await patiently(widget.log).toContainText(t.text);
  }

  await page.goto(setupLink);
  await page.getByLabel(t.account.name).fill("Admin");
  await page.getByLabel(t.account.email).fill("admin@example.com");
  await page.getByLabel(t.account.password).fill(PASSWORD);
  await press(t.account.submit);

  let html = `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>${t.shop}</title>
<h1>${t.shop}</h1><h2>${t.title}</h2><p>${t.text}</p>`;
  const site = await listen(({ url }, response) =>
    response.writeHead(url === "/" ? 200 : 404, { "content-type": "text/html" }).end(html),
  );
  try {
    await box(t.address).fill(site.url);
    await press(t.next);
    await page.getByText(t.read).waitFor();
    await page.getByRole("listitem").first().waitFor();
    await page.setViewportSize({ width: 800, height: 1180 });
    await take(page.getByRole("main"), `${language}/start`);

    await page.setViewportSize({ width: 800, height: 800 });
    await press(t.next);
    await ask();
    await take(page.getByRole("main"), `${language}/try`);

    await press(t.next);
    await press(t.publish);
    html += await page.locator("code", { hasText: "data-agent" }).innerText();

    await page.setViewportSize({ width: 800, height: 600 });
    await page.goto(site.url);
    await widget.open();
    await ask();
    await take(page, `${language}/site`);
    await widget.send(t.complaint);
    await patiently(widget.log).toContainText(t.handedOff);
  } finally {
    await site.close();
  }

  await page.setViewportSize(viewport);
  await page.goto(new URL("/agents", setupLink).href);
  await page.getByRole("link", { name: t.inbox }).click();
  await page.locator('a[href^="/inbox/conv"]').click();
  await page.getByText(t.complaint).last().waitFor();
}

/** The README's two pictures. The first owner's workspace holds the demo's agents. */
async function showDemo(page: Page, serverUrl: string) {
  const widget = widgetOn(page);
  await page.goto(`${serverUrl}/agents/demo-en/instructions`);
  await widget.send("I want to book an appointment");
  await widget.card("To book, we need").waitFor();
  await widget.log.locator(".typing").waitFor({ state: "detached" });
  await take(page, "editor");

  await page.goto(`${serverUrl}/demo`);
  await page.getByRole("button", { name: "Escríbenos" }).click();
  await widget.send("Quiero agendar una cita");
  await page.getByLabel("Acepto").check();
  await page.getByRole("button", { name: "Aceptar", exact: true }).click();
  await widget.card("¿Qué horario").getByRole("radio").nth(1).check();
  await take(page, "demo");
}

const viewport = { width: 1366, height: 800 };

await ensureBuild();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const language of ["en", "es"] as const) {
    const server = await startServer({ env: { CAUCE_DEMO: "on" } });
    const page = await browser.newPage({ viewport, locale: language, reducedMotion: "reduce" });
    try {
      await followGuide(page, /http\S+\/setup\?token=[\w-]+/.exec(server.output())?.[0] ?? "", language);
      if (language === "en") await showDemo(page, server.url);
    } finally {
      await page.close();
      await server.stop();
    }
  }
} finally {
  await browser.close();
}
