import { describe, expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { approvalsOf } from "@/e2e/support/approvals";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { gate } from "@/e2e/support/definitions";
import { ask, say, structured, texts } from "@/e2e/support/steps";
import { publishWorkflow, routeTo } from "@/e2e/support/workflow";

const { server, api, toolServer, tool, serve, inbox } = await startChatRig({
  OPENAI_BASE_URL: "",
  OPENAI_API_KEY: "",
  CAUCE_MODEL: "",
});

const intent = (condition: string, ...examples: string[]) => ({ trigger: "INTENT", condition, examples });
const reason = { name: "motivo", label: "Motivo", type: "text", required: true };
const orders = { from: "results.pedidos", value: "{{item.id}}", label: "{{item.titulo}}" };

const shop = {
  language: "es",
  variables: [{ name: "canal", default: "web" }],
  tools: [
    tool("pedidos", [], { method: "GET" }),
    tool("devolver", ["pedido"], { label: "Devolver un pedido", doneMessage: "Tu guía es {{results.devolver.guia}}." }),
    tool("anular", ["motivo"], { label: "Anular un pedido {{canal}}" }),
    tool("factura", ["cliente"], { label: "Pedir una factura", bind: { cliente: "{{user.id}}" } }),
    tool("stock", ["producto"], { method: "GET" }),
  ],
  instructions: [
    gate(
      "devolver",
      { type: "select", name: "pedido", options: orders },
      intent("El cliente quiere devolver un pedido", "me llegó roto"),
    ),
    gate(
      "anular",
      { type: "form", fields: [reason] },
      intent("El cliente quiere anular un pedido", "cancela mi compra"),
    ),
    gate("factura", { type: "confirm" }, intent("Pide su factura")),
    { name: "Stock", content: "Consulta.", tools: ["stock"], ...intent("Pregunta si hay existencias de un producto") },
  ],
  handoff: { reasons: [{ name: "Fraude", when: "Le hicieron un cobro que no reconoce" }] },
};

describe("with no model, any agent", () => {
  it("fetches the options, shows the card and reports the result", async () => {
    toolServer.respond(({ path }) => ({
      body: path === "/pedidos" ? [{ id: "A1", titulo: "Lámpara" }] : { guia: "G-9" },
    }));
    const customer = await serve(shop);
    const { card } = await customer.say("hola, quisiera DEVOLVER lo que compre");
    expect(card?.options).toEqual([{ value: "A1", label: "Lámpara" }]);
    expect((await customer.accept(card, "A1")).text).toBe("Tu guía es G-9.");
    expect(toolServer.requests.at(-1)?.body).toEqual({ pedido: "A1" });
  });

  it("waits for the team, and reports the result once they approve", async () => {
    toolServer.respond(({ path }) => ({
      body: path === "/pedidos" ? [{ id: "A1", titulo: "Lámpara" }] : { guia: "G-9" },
    }));
    const tools = shop.tools.map((one) => (one.id === "devolver" ? { ...one, approval: {} } : one));
    const customer = await serve({ ...shop, tools });
    const { card } = await customer.say("quisiera devolver lo que compré");
    expect((await customer.accept(card, "A1")).text).toContain("necesita la aprobación del equipo");
    const team = approvalsOf(api, customer);
    expect(await team.pending()).toMatchObject([{ details: [{ value: "Lámpara" }] }]);
    expect(await team.decide("approved")).toEqual([
      "El equipo aprobó «Devolver un pedido».",
      "devolver success",
      "Tu guía es G-9.",
    ]);
  });

  it("offers a choice when unsure, and goes on with what was chosen", async () => {
    const customer = await serve(shop);
    const { card } = await customer.say("Es por un pedido");
    expect(card?.options?.map(({ label }) => label).sort()).toEqual([
      "Anular un pedido web",
      "Devolver un pedido",
      "Hablar con una persona",
    ]);
    const form = (await customer.accept(card, card?.options?.find(({ label }) => label.startsWith("Anular"))?.value))
      .card;
    expect((await customer.accept(form, { motivo: "Tarde" })).text).toBe("Listo: Anular un pedido web.");
  });

  it("does not start what the customer turns down", async () => {
    const refusal = await (await serve(shop)).say("No quiero anular un pedido");
    expect(refusal.card?.kind).toBe("select");
    const other = await (await serve(shop)).say("No quiero devolver un pedido, quiero anular");
    expect(other.card?.kind).toBe("form");
    expect(toolServer.requests).toEqual([]);
  });

  it("asks again rather than take an option or a date that is in doubt", async () => {
    const options = ["1001", "1002"].map((value) => ({ value, label: `Pedido ${value}` }));
    const steps = [
      { type: "ask", variable: "pedido", question: "¿Cuál?", options },
      { type: "ask", variable: "dia", question: "¿Cuándo naciste?", expect: "date" },
      { type: "say", text: "{{pedido}} {{dia}}" },
    ];
    const procedures = [{ name: "Garantía", type: "structured", trigger: "Usar la garantía", steps }];
    const customer = await serve({ language: "es", procedures });
    await customer.say("Usar la garantía");
    expect((await customer.say("no, el 1001 no")).text).toMatch(/^Elige una de las opciones/);
    await customer.say("el 1002");
    expect((await customer.say("el 20 de diciembre")).text).toMatch(/^Necesito la fecha completa/);
    expect((await customer.say("el 20 de diciembre del 1990")).text).toBe("1002 1990-12-20");
  });

  it.each([
    [
      "Quiero una pizza",
      /^Puedo ayudarte con:\n\n- Devolver un pedido\n- Anular un pedido web\n- Pedir una factura\n- Hablar/,
    ],
    ["Hola", /^¡Hola! Puedo ayudarte con/],
    ["Adiós", /^¡Hasta pronto!/],
    ["¿Hay existencias de este producto?", /^Eso no lo puedo hacer/],
    ["necesito mi factura", /^Primero inicia sesión/],
    ["Muchas gracias", /^¡De nada!/],
  ])("answers «%s» without running anything", async (text, expected) => {
    const turn = await (await serve(shop)).say(text);
    expect(turn.parts).toEqual([{ type: "text", text: expect.stringMatching(expected) }]);
    expect(toolServer.requests).toEqual([]);
  });

  it.each([
    ["Quiero hablar con una persona", "customer"],
    ["can I speak to a human please", "customer"],
    ["Hay un cobro que no reconozco", "agent"],
  ])("hands off on «%s», and not again once given back", async (text, cause) => {
    const customer = await serve(shop);
    await customer.say(text);
    await customer.say(text);
    expect(await inbox(customer)).toMatchObject({
      status: "waiting",
      handoff: { cause },
      notes: [{ text: expect.stringContaining(text) }],
    });
    await ok(api.patch(`/conversations/${customer.conversationId}`, { status: "agent" }));
    expect(await customer.settled()).toMatchObject({ status: "agent", messages: { length: 4 } });
    expect((await customer.say("Hola, buenas tardes")).text).toMatch(/^¡Hola! Puedo ayudarte/);
  });

  it("keeps a card through an objection and words that it cannot read, until the customer gives up", async () => {
    const customer = await serve(shop);
    await customer.say("cancela mi compra");
    for (const [text, answer] of [
      ["no", /^No cambié nada/],
      ["¿para qué lo necesitas?", /^Te entiendo/],
    ] as const) {
      expect((await customer.say(text)).parts).toMatchObject([
        { text: expect.stringMatching(answer) },
        { kind: "form" },
      ]);
    }
    expect((await customer.say("cancelar")).parts).toMatchObject([
      { text: expect.stringMatching(/^De acuerdo, no lo/) },
    ]);
    expect((await customer.say("sí")).text).toMatch(/^Puedo ayudarte/);
    expect(toolServer.requests).toEqual([]);
  });

  it("says so when a tool fails, and keeps serving", async () => {
    toolServer.respond(() => ({ status: 422, body: "stack trace" }));
    const customer = await serve(shop);
    const turn = await customer.say("me llegó roto");
    expect(turn.parts).toMatchObject([{ status: "error" }, { text: expect.stringMatching(/^No pude completarlo/) }]);
    expect((await customer.read()).status).toBe("agent");
  });
});

it("routes by words and by step, and passes back only what the sender knows", async () => {
  const [buy, invoice] = ["I want to buy a bicycle", "I need a copy of my invoice"];
  const toBilling = (agent: string) => [ask("account", { expect: "number" }), { type: "transfer", agent }];
  const ids = await publishWorkflow(api, {
    Desk: ({ Sales, Billing }) => ({
      routes: [
        routeTo(Sales, "Sales", { examples: [buy] }),
        routeTo(Billing, "Billing", { when: "", variables: ["account"] }),
      ],
      procedures: [structured("identify", toBilling(Billing), invoice)],
    }),
    Sales: () => ({ procedures: [structured("buy", [ask("size", { expect: "number" })], buy)] }),
    Billing: () => ({ procedures: [structured("invoice", [say("Invoice of {{account}}.")], invoice)] }),
  });
  const customer = await newCustomer(server.url, ids.Desk);
  expect((await customer.say("hello")).text).toMatch(/- identify\n- Sales\n- Talk/);
  expect((await customer.say(buy)).text).toBe("size?");
  expect((await customer.say(invoice)).text).toBe("account?");
  // Billing answers the request that started the procedure, not the number.
  expect((await customer.say("77")).text).toBe("Invoice of 77.");
  expect((await customer.say("zzz")).text).toContain("- invoice");
});

it("takes several requests for different agents in turn, and leaves a card for another agent's", async () => {
  const [buy, invoice, moving] = [
    "I want to buy a bicycle",
    "I need a copy of my invoice",
    "I want to change my address",
  ];
  const form = { type: "form", fields: [{ name: "note", label: "Note", type: "text", required: true }] };
  const repair = "I want to repair a puncture";
  const ids = await publishWorkflow(api, {
    Desk: ({ Sales, Billing }) => ({
      routes: [
        routeTo(Sales, "Sales", { examples: [buy, repair] }),
        routeTo(Billing, "Billing", { examples: [invoice] }),
      ],
      procedures: [structured("move", [ask("zip", { expect: "number" }), say("Moved.")], moving)],
    }),
    Sales: () => ({
      procedures: [structured("buy", [ask("size", { expect: "number" }), say("Bought.")], buy)],
      tools: [tool("repair", ["note"])],
      instructions: [gate("repair", form, { trigger: "INTENT", condition: repair })],
    }),
    Billing: () => ({ procedures: [structured("invoice", [say("Your invoice.")], invoice)] }),
  });
  async function lastReplyTo(...messages: string[]) {
    const customer = await newCustomer(server.url, ids.Desk);
    for (const message of messages.slice(0, -1)) await customer.say(message);
    return texts(await customer.say(messages.at(-1) ?? ""));
  }
  const next = ["Now for your other request.", "Your invoice."];
  expect(await lastReplyTo(`${invoice} and ${moving}`, "28001")).toEqual(["Moved.", ...next]);
  expect(await lastReplyTo(buy, "54", `${buy} and ${invoice}`, "56")).toEqual(["Bought.", ...next]);
  expect(await lastReplyTo(buy, `54, and ${invoice}`)).toEqual([expect.any(String), "Bought.", ...next]);
  expect(await lastReplyTo(`${buy} and ${invoice}`)).toEqual([
    expect.stringContaining("ask me for “Billing”"),
    "size?",
  ]);
  expect(await lastReplyTo(repair, invoice)).toEqual(["Your invoice."]);
  expect(toolServer.requests).toEqual([]);
});
