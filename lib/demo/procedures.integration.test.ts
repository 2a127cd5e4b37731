import { afterAll, expect, it } from "vitest";
import { startApp } from "@/e2e/support/app";
import { newCustomer } from "@/e2e/support/customer";
import { createBooking, findBooking, listFreeSlots } from "./bookings";

const app = await startApp({ CAUCE_DEMO: "on" });
afterAll(app.stop);

const book = (slot = "") =>
  createBooking({ slot, service: "dental", name: "Cliente", email: "cliente@example.com" }, null);

it("moves an appointment with no model: identity, a side question, a slot just taken and the legal sentence", async () => {
  const { code, email } = await book((await listFreeSlots()).slots.at(-1)?.start);
  const customer = await newCustomer(app.url, "demo-es");
  expect((await customer.say("Quiero cambiar mi cita")).text).toBe("¿Cuál es el código de tu cita?");
  await customer.say("WRONG1");
  expect((await customer.say(email)).text).toMatch(/^No encuentro.*código de tu cita\?$/s);
  await customer.say(code.toLowerCase());
  expect((await customer.say("¿Cuánto cuesta el blanqueamiento?")).text).toMatch(
    /2400 MXN.*¿Con qué correo la agendaste\?$/s,
  );

  const first = (await customer.say(`es ${email}`)).card;
  const lost = first?.options?.at(-2)?.value;
  await book(lost);
  const again = await customer.accept(first, lost);
  expect(again.text).toBe("Alguien acaba de tomar ese horario.");
  expect(again.card?.options?.map(({ value }) => value)).not.toContain(lost);

  const slot = again.card?.options?.at(-1)?.value;
  expect((await customer.accept(again.card, slot)).text).toMatch(
    /^Listo: .*\n\nAviso legal: los cambios .* servicio\.$/,
  );
  expect(await findBooking({ code, email })).toMatchObject({ slot });
});

it.each([
  ["demo-es", "¿Cuánto cuesta una limpieza dental?", "850 MXN", "Lista de precios"],
  ["demo-es", "precio del analisis de sangre", "450 MXN", "Lista de precios"],
  ["demo-es", "¿Cuánto cuesta una consulta?", "600 MXN", "Lista de precios"],
  ["demo-en", "How much does a visit cost?", "600 MXN", "Price list"],
  ["demo-pt", "Quanto custa uma limpeza dental?", "850 MXN", "Tabela de preços"],
  ["demo-pt", "preço dos exames de sangue", "450 MXN", "Tabela de preços"],
])("%s quotes the price list for «%s», with its source", async (agentId, question, price, title) => {
  const turn = await (await newCustomer(app.url, agentId)).say(question);
  expect(turn.parts).toMatchObject([{ text: expect.stringContaining(price) }, { type: "source", title }]);
});

it.each([
  ["demo-es", "¿Cuánto cuesta una bicicleta?", "No tengo la respuesta"],
  ["demo-es", "¿Cuánto cuesta una extracción dental?", "No tengo la respuesta"],
  ["demo-es", "precio del analisis de orina", "No tengo la respuesta"],
  ["demo-en", "how much is a dental extraction", "I don't have the answer"],
  ["demo-pt", "Quanto custa uma extração dental?", "Não tenho"],
])("%s quotes nothing for «%s», which the price list does not hold", async (agentId, question, answer) => {
  const turn = await (await newCustomer(app.url, agentId)).say(question);
  expect(turn.parts).toEqual([{ type: "text", text: expect.stringMatching(`^${answer}`) }]);
});

it.each([
  [
    "demo-es",
    "Quiero agendar limpieza dental",
    "la segunda",
    "Ana Ruiz, ana@example.com",
    "mejor con b@example.com",
    "si",
  ],
  [
    "demo-en",
    "I want to book a dental cleaning",
    "the second one",
    "my name is Ana Ruiz and my email is ana@example.com",
    "actually use b@example.com",
    "yep",
  ],
  [
    "demo-pt",
    "Quero agendar limpeza dental",
    "a segunda",
    "me chamo Ana Ruiz, ana@example.com",
    "melhor b@example.com",
    "sim, confirmo",
  ],
])("%s books from «%s» with typed answers, a correction and a typed yes", async (agentId, ...said) => {
  const [request, pick, details, correction, yes] = said;
  const customer = await newCustomer(app.url, agentId);
  const consent = (await customer.say(request)).card;
  expect(consent?.kind).toBe("consent");
  const slot = (await customer.accept(consent)).card?.options?.[1]?.value;
  const picked = (await customer.say(pick)).card;
  expect(picked?.value).toBe(slot);
  expect((await customer.accept(picked, slot)).card?.value).toEqual({ service: "dental" });
  const form = (await customer.say(details)).card;
  expect(form?.value).toEqual({ service: "dental", name: "Ana Ruiz", email: "ana@example.com" });
  const stale = (await customer.accept(form, form?.value)).card;

  let { card } = await customer.say(correction);
  expect((await customer.accept(stale)).status).toBe(409);
  while (card && card.kind !== "confirm") ({ card } = await customer.accept(card, card.value));
  ({ card } = await customer.say("ok Ana"));
  expect(card?.kind, "words that change nothing stay at the confirm").toBe("confirm");
  expect((await customer.say(yes)).parts).toMatchObject([{ type: "text" }]);
  const booked = await customer.accept(card);
  expect(booked.parts.filter(({ type }) => type === "tool_call")).toHaveLength(1);
  const code = /\*\*(\w+)/.exec(booked.text)?.[1] ?? "";
  expect(await findBooking({ code, email: "b@example.com" })).toMatchObject({ slot, service: "dental" });
});

it("starts a booking for a wish that names only a service", async () => {
  const customer = await newCustomer(app.url, "demo-es");
  expect((await customer.say("quiero una limpieza dental")).card?.kind).toBe("consent");
});

it("says when a code is not found", async () => {
  const customer = await newCustomer(app.url, "demo-es");
  const { card } = await customer.say("¿Cuándo es mi cita?");
  const turn = await customer.accept(card, { code: "ZZZ999", email: "nadie@example.com" });
  expect(turn.text).toMatch(/^No encontré nada con esos datos/);
});

it("books, moves and hands off in Portuguese with no model", async () => {
  const customer = await newCustomer(app.url, "demo-pt");
  const consent = (await customer.say("oi, queria marcar uma consulta")).card;
  const slots = (await customer.accept(consent)).card;
  const form = (await customer.accept(slots, slots?.options?.[0]?.value)).card;
  const email = "bia@example.com";
  const confirm = (await customer.accept(form, { name: "Bia", email, service: "dental" })).card;
  expect(confirm?.message).toBe("Você confirma sua consulta?");
  const code = /^Pronto! .* Seu código é \*\*(\w+)/.exec((await customer.accept(confirm)).text)?.[1] ?? "";
  expect(await findBooking({ code, email })).toMatchObject({ statusText: { pt: "confirmada" } });

  expect((await customer.say("Preciso remarcar minha consulta")).text).toBe("Qual é o código da sua consulta?");
  await customer.say(code);
  expect((await customer.say("não lembro")).text).toMatch(/^Preciso de um e-mail/);
  const { card } = await customer.say(email);
  expect((await customer.accept(card, card?.options?.at(-1)?.value)).text).toMatch(/^Pronto: sua consulta ficou/);
  expect((await customer.say("Quero falar com um atendente")).text).toMatch(/^Vou passar você/);
});

it("asks again in the customer's language, and keeps the admin's question as written", async () => {
  const customer = await newCustomer(app.url, "demo-es");
  await customer.say("Quiero cambiar mi cita");
  await customer.say("ABC123");
  expect((await customer.say("I do not know which address I used")).text).toMatch(
    /^I need an email address.*¿Con qué correo la agendaste\?$/s,
  );
  expect((await customer.say("cancel")).text).toMatch(/^All right/);
});
