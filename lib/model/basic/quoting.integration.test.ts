import { afterAll, describe, expect, it } from "vitest";
import { ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { recordTool } from "@/e2e/support/definitions";
import { crawled, startShopSite } from "@/e2e/support/shop-site";
import { card, say } from "@/e2e/support/steps";

const { server, api } = await startChatRig({ OPENAI_BASE_URL: "", OPENAI_API_KEY: "", CAUCE_MODEL: "" });

const table = (...rows: string[][]) =>
  `<table>${rows.map((row, at) => `<tr>${row.map((cell) => (at ? "<td>" : "<th>") + cell).join("")}`).join("")}</table>`;

const shops = {
  en: {
    footer: "14 Mill Lane, York<br>Tel: 01904 555014<br>shop@ink.example<br>Monday to Sunday 9am – 5pm",
    pages: {
      Prices: table(["Service", "Price"], ["Poster printing", "£42"], ["Binding", "£10"]),
      "Spring offer: poster printing": "<p>This month only, poster printing costs just £29.</p>",
      "Privacy policy": "<p>We keep your address, phone number and email, and delete your data within 72 hours.</p>",
      Questions:
        "<h2>Is there parking?</h2><p>Yes, behind the shop, one at a time. Tell us when you book for a poster.</p>",
    },
    booking: ["I want to book", "Can I book for tomorrow?"],
    quotes: {
      "how much is poster printing": "£42",
      "hi how much do u charge for binding": "£10",
      "where are you?": "Mill Lane",
      "whats your phone number": "555014",
      "what's your email?": "shop@ink.example",
      "wat time do you close": "9am",
      "r u open sundays": "9am",
      "can you delete my data?": "72 hours",
    },
    slips: [
      ["how much is poster painting?", "Did you mean “printing”?", "£42"],
      ["is there praking", "Did you mean “parking”?", "behind the shop"],
      ["whats your adress", "Did you mean “address”?", "Mill Lane"],
      ["what time do you opne", "Did you mean “open”?", "9am"],
    ],
    unknown: "how much is mug pirnting?",
    books: "can i book a poster for friday",
    yes: "yes",
  },
  es: {
    footer: "Calle Mayor 3, Soria<br>Tel. 975 123 456<br>hola@tinta.example<br>Lunes a domingo de 9:00 a 17:00",
    pages: {
      Precios: table(
        ["Producto", "Precio"],
        ["Tarta de cereza", "42 €"],
        ["Bizcocho de limón", "10 €"],
        ["Dulce de Urén", "7 €"],
      ),
      "Oferta: tarta de cereza": "<p>Solo este mes, la tarta de cereza cuesta 29 €.</p>",
      "Política de privacidad": "<p>Guardamos tu dirección, teléfono y correo, y borramos tus datos en 72 horas.</p>",
      Preguntas: "<h2>¿Hay aparcamiento?</h2><p>Sí, detrás de la tienda. Avisa al reservar una tarta.</p>",
    },
    booking: ["Quiero reservar", "¿Puedo reservar para mañana?"],
    quotes: {
      "cuanto cuesta la tarta de cereza": "42 €",
      "cuanto cuesta el dulce de Urén": "7 €",
      "¿dónde están?": "Calle Mayor",
      "cual es su telefono": "975 123 456",
      "¿cuál es su correo?": "hola@tinta.example",
      "a q ora abren": "9:00",
      "¿borran mis datos?": "72 horas",
    },
    slips: [
      ["¿cuánto cuesta la tarta de cerveza?", "¿Quisiste decir «cereza»?", "42 €"],
      ["precio del biscocho de limom", "¿Quisiste decir «bizcocho» y «limón»?", "10 €"],
      ["cual es el orario", "¿Quisiste decir «horario»?", "9:00"],
    ],
    unknown: "¿cuánto cuesta el biscocho de naranja?",
    books: "¿puedo reservar una tarta para el viernes?",
    yes: "sí",
  },
};

describe.each(Object.entries(shops))("with no model, an agent of a site in %s", async (language, shop) => {
  const pages = Object.entries(shop.pages);
  const menu = pages.map(([title], at) => `<a href="/${at}">${title}</a>`).join(" ");
  const site = await startShopSite({});
  afterAll(site.close);
  site.override(({ pathname }) => {
    const page = pathname === "/" ? ["Ink", "<p>Ink, 1990.</p>"] : pages[Number(pathname.slice(1))];
    if (!page) return { status: 404 };
    const main = `<main><h1>${page[0]}</h1>${page[1]}</main>`;
    const body = `<html lang="${language}"><title>${page[0]} | Ink</title><nav>${menu}</nav>${main}<footer>${shop.footer}</footer>`;
    return { body, headers: { "content-type": "text/html; charset=utf-8" } };
  });
  const [trigger, ...examples] = shop.booking;
  const form = card({ type: "form", message: "Booking", fields: [{ name: "day", label: "Day", type: "date" }] });
  const procedures = [{ name: trigger, trigger, examples, type: "structured", steps: [form, say("Noted.")] }];
  const agentId = await publishAgent(api, { name: "Ink", prompt: "Help.", language, procedures });
  const source = await ok(api.post<{ id: string }>(`/agents/${agentId}/sources`, { url: site.url, autoPublish: true }));
  await crawled(api, agentId, source.id);
  const customer = () => newCustomer(server.url, agentId);

  it.each(Object.entries(shop.quotes))("answers «%s» from the right page", async (question, answer) => {
    expect((await (await customer()).say(question)).text).toContain(answer);
  });

  it.each(shop.slips)(
    "quotes nothing for «%s» until the customer says what they meant",
    async (question, asked, answer) => {
      const { say, accept } = await customer();
      const reply = await say(question);
      expect([reply.text, reply.card?.message]).toEqual(["", asked]);
      expect((await accept(reply.card, "meant")).text).toContain(answer);
      await say(question);
      expect((await say(shop.yes)).text).toContain(answer);
    },
  );

  it("says that it does not know when the guess is refused, or would not be answered either", async () => {
    const { say, reject } = await customer();
    const unknown = await say(shop.unknown);
    expect(unknown.card).toBeUndefined();
    expect(unknown.text).toMatch(/^(I don't have|No tengo)/);
    const { card } = await say(shop.slips[0]?.[0] ?? "");
    expect((await reject(card)).text).toBe(unknown.text);
  });

  it("does not take its own question about a slip for a request that is yet to be sent", async () => {
    const tools = [recordTool("book", ["day"])];
    await ok(api.patch(`/agents/${agentId}`, { tools }));
    await ok(api.post(`/agents/${agentId}/publish`));
    const { say } = await customer();
    await say(shop.slips[0]?.[0] ?? "");
    expect((await say("is it confirmed?")).text).toMatch(/I can't see|no puedo ver/);
  });

  it("takes a question that names a day for a booking", async () => {
    expect((await (await customer()).say(shop.books)).card?.message).toBe("Booking");
  });
});
