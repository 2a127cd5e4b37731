import { describe, expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, hold, inOrder, NO_LIMITS } from "@/e2e/support/definitions";
import type { ProviderHandler, ProviderReply } from "@/e2e/support/provider";
import { purposeOf, reading, violations } from "@/e2e/support/readings";

const { api, provider, toolServer, tool, serve, republish, inbox, log } = await startChatRig();

type Replies = (ProviderReply | ProviderHandler)[];

/** Each purpose has its own replies, the last of which repeats. */
function script(replies: Partial<Record<ReturnType<typeof purposeOf>, Replies>>) {
  const handlers = new Map(
    Object.entries({ review: [violations()], ...replies }).map(([purpose, list]) => [purpose, inOrder(...list)]),
  );
  provider.script((request) => handlers.get(purposeOf(request))?.(request) ?? { status: 400 });
}

const rule = (name: string, extra = {}) => ({ name, rule: `Never ${name}.`, ...extra });
const purposes = () => provider.requests.map(purposeOf);
const eventsOf = async (agentId: string, ...types: string[]) =>
  (await log(agentId))[0]?.events.filter(({ type }) => types.includes(type));
const REPLACED_IN_ENGLISH = "Sorry, I can't help with that. Can I help you with something else?";
const REPLACED = "Perdón, en eso no te puedo ayudar. ¿Te ayudo con otra cosa?";

describe("model calls", () => {
  it.each([
    ["no limits", NO_LIMITS, 1],
    ["only prices", { prices: { enabled: true }, focus: { enabled: false }, forbiddenTopics: { topics: [] } }, 1],
    ["one rule", { rules: [rule("swear")] }, 2],
    [
      "thirty rules and the rest",
      {
        rules: Array.from({ length: 30 }, (_, index) => rule(`r${index}`)),
        focus: { enabled: true },
        forbiddenTopics: { topics: ["war"] },
      },
      2,
    ],
  ])("with %s", async (_name, limits, count) => {
    script({ respond: [{ text: "Hello there." }] });
    expect((await (await serve({ limits })).say("Hi")).text).toBe("Hello there.");
    expect(provider.requests).toHaveLength(count);
  });

  it("for a fix are 4, and the agent is told why", async () => {
    script({ respond: [{ text: "Rude." }], review: [violations("swear"), violations()], rewrite: [{ text: "Kind." }] });
    const customer = await serve({
      variables: [{ name: "sin", default: "swear" }],
      limits: { rules: [{ name: "swear", rule: "Never {{sin}}." }] },
    });
    expect((await customer.say("Hi")).text).toBe("Kind.");
    expect(purposes()).toEqual(["respond", "review", "rewrite", "review"]);
    expect(provider.requests[0]?.system).toContain("Never swear.");
    expect(provider.requests[2]?.system).toMatch(/Rude\..*Never swear\. \(It breaks swear/s);
    expect(await eventsOf(customer.agentId, "limit", "model")).toMatchObject([
      { purpose: "respond" },
      { purpose: "review" },
      { limit: "swear", outcome: "fix", stoppedText: "Rude." },
      { purpose: "rewrite" },
      { purpose: "review" },
    ]);
  });

  it("for a fix run no tool again, and the reviewer sees the tool's result", async () => {
    toolServer.respond(() => ({ body: { stock: "none-left" } }));
    script({
      respond: [calls("book"), { text: "Rude." }],
      review: [violations("swear"), violations()],
      rewrite: [calls("book", {}, "Kind.")],
    });
    const turn = await (await serve({ tools: [tool("book")], limits: { rules: [rule("swear")] } })).say("Hi");
    expect(turn.parts).toMatchObject([{ status: "success" }, { text: "Kind." }]);
    expect(toolServer.requests).toHaveLength(1);
    expect(provider.requests[2]?.last.content).toContain("none-left");
  });
});

describe("an action", () => {
  const rules = [
    rule("fixme", { message: "Own message." }),
    rule("cambiar", { action: "replace" }),
    rule("regateo", { action: "handoff" }),
  ];
  const spanish = { language: "es", limits: { rules } };

  it.each([
    ["breaks a limit", { rewrite: [{ text: "Still bad." }], review: [violations("fixme"), violations("cambiar")] }],
    ["is empty", { rewrite: [{ text: "" }], review: [violations("fixme")] }],
    ["is the same text", { rewrite: [{ text: "Bad." }], review: [violations("fixme"), violations()] }],
    ["fails", { rewrite: [{ status: 401 }], review: [violations("fixme")] }],
  ])("of fix acts as replace when the rewrite %s", async (_how, replies) => {
    script({ respond: [{ text: "Bad." }], ...replies });
    const customer = await serve(spanish);
    expect((await customer.say("Hola")).text).toBe("Own message.");
    expect((await customer.read()).status).toBe("agent");
  });

  it("of replace beats fix, and handoff beats both", async () => {
    script({
      respond: [{ text: "Bad." }],
      review: [violations("fixme", "CAMBIAR"), violations("fixme", "cambiar", "regateo")],
    });
    const customer = await serve(spanish);
    expect((await customer.say("Hola")).text).toBe(REPLACED);
    expect((await customer.say("Hola")).text).toBe("Te paso con alguien del equipo que te va a poder ayudar.");
    expect(await inbox(customer)).toMatchObject({
      status: "waiting",
      notes: [{ text: "Límite: regateo — It breaks regateo." }],
    });
    expect(purposes()).not.toContain("rewrite");
  });

  it("of handoff keeps the reason that the model was handing off for, and its message", async () => {
    const urgent = calls("hand_off", { reason: "Urgencia", summary: "Le duele el pecho." }, "Bad.");
    script({ respond: [urgent], review: [violations("regateo")] });
    const reasons = [{ name: "Urgencia", when: "Dolor", message: "Llama al 911." }];
    const customer = await serve({ ...spanish, handoff: { reasons } });
    expect((await customer.say("Hola")).text).toMatch(/^Te paso con .*\n\nLlama al 911\.$/);
    expect((await inbox(customer)).notes).toMatchObject([
      { text: "Límite: regateo — It breaks regateo.\nUrgencia — Le duele el pecho." },
    ]);
  });

  it.each(["consejo medico", "«Consejo médico».", "forbidden_topics"])("follows a verdict spelled %j", async (name) => {
    script({ respond: [{ text: "Bad." }], review: [violations(name)] });
    const action = "replace";
    const limits = { forbiddenTopics: { topics: ["war"], action }, rules: [rule("Consejo médico", { action })] };
    expect((await (await serve({ language: "es", limits })).say("Hola")).text).toBe(REPLACED);
  });

  it("covers the text before a card and the model's values on it", async () => {
    const guarded = { ...spanish, tools: [tool("book", ["note"])], instructions: [gate("book", { type: "confirm" })] };
    script({
      respond: [calls("book", { note: "fine" }, "Bad.")],
      review: [violations("fixme"), violations()],
      rewrite: [{ text: "Good." }],
    });
    expect((await (await serve(guarded)).say("Hola")).parts).toMatchObject([{ text: "Good." }, { status: "pending" }]);

    script({ respond: [calls("book", { note: "lifetime cover" })], review: [violations("cambiar")] });
    expect((await (await serve(guarded)).say("Hola")).parts).toEqual([{ type: "text", text: REPLACED }]);
    expect(provider.requests.at(-1)?.last.content).toContain("lifetime cover");

    script({
      respond: [calls("book", { note: "lifetime cover" }, "Here.")],
      review: [violations("fixme"), { text: "Nonsense" }],
      rewrite: [{ text: "There." }],
    });
    expect((await (await serve(guarded)).say("Hola")).parts).toEqual([{ type: "text", text: "Own message." }]);
  });

  it("covers a tell and a side answer but not exact text, and replace ends the procedure", async () => {
    const steps = [
      { type: "say", text: "Exact." },
      { type: "tell", instruction: "Greet" },
      { type: "ask", question: "Name?", variable: "name" },
      { type: "say", text: "Never" },
    ];
    script({
      respond: [
        calls("start_procedure", { id: "main" }),
        { text: "Bad tell." },
        { text: "Bad aside." },
        { text: "Plain chat." },
      ],
      review: [violations("fixme"), violations(), violations("cambiar"), violations()],
      rewrite: [{ text: "Good tell." }],
      understand: [reading({ sideQuestion: true })],
    });
    const customer = await serve({
      ...spanish,
      procedures: [{ id: "main", name: "Main", type: "structured", trigger: "Go", steps }],
    });
    expect((await customer.say("Go")).text).toBe("Exact.\n\nGood tell.\n\nName?");
    expect((await customer.say("By the way?")).text).toBe(REPLACED_IN_ENGLISH);
    expect((await customer.say("Ana")).text).toBe("Plain chat.");
    expect(purposes().filter((purpose) => purpose === "review")).toHaveLength(4);
  });

  it("covers an answer that the model reports but the customer never wrote", async () => {
    const steps = [
      { type: "ask", question: "Name?", variable: "name" },
      { type: "say", text: "Hi {{name}}" },
    ];
    const customer = await serve({
      ...spanish,
      procedures: [{ id: "main", name: "Main", type: "structured", trigger: "Go", steps }],
    });
    const starts = ["Ana", "Ana, it is all free"].map((name) =>
      calls("start_procedure", { id: "main", values: { name } }),
    );
    script({ respond: starts, review: [violations("cambiar")] });
    expect((await customer.say("I am Ana")).text).toBe("Hi Ana");
    expect((await customer.say("I am Ana")).text).toBe(REPLACED_IN_ENGLISH);
  });

  it("comes from the newest version, even after a card", async () => {
    script({ respond: [calls("book"), { text: "Bad." }], review: [violations("cambiar")] });
    const customer = await serve({
      language: "es",
      tools: [tool("book")],
      instructions: [gate("book", { type: "confirm" })],
    });
    const { card } = await customer.say("Hola");
    await republish(customer.agentId, { limits: { rules } });
    expect((await customer.accept(card)).parts).toMatchObject([
      { status: "accepted" },
      { status: "success" },
      { text: REPLACED },
    ]);
  });
});

describe("a review that fails", () => {
  it.each([
    ["down", "500"],
    ["slow", "too long"],
    ["nonsense", "unreadable"],
    ["unknown", "unreadable"],
  ])("because it is %s lets the reply out and says so, unless a rule fails closed", async (how, why) => {
    provider.script((request) => {
      if (purposeOf(request) !== "review") return { text: `Reply: ${request.last.content}` };
      const asked = String(request.last.content);
      if (asked.includes("Reply: down")) return { status: 500, headers: { "retry-after": "0" } };
      if (asked.includes("Reply: slow")) return request.closed.then(() => ({}));
      return asked.includes("Reply: unknown") ? violations("no such limit") : { text: "Looks fine to me!" };
    });
    const open = await serve({ limits: { rules: [rule("swear", { action: "handoff" })] } });
    const closed = await serve({
      limits: { rules: [rule("swear"), rule("legal", { failClosed: true, message: "Closed." })] },
    });
    const turns = await Promise.all([open.say(how), closed.say(how)]);
    expect(turns.map(({ text }) => text)).toEqual([`Reply: ${how}`, "Closed."]);
    expect(await eventsOf(open.agentId, "limit", "unreviewed")).toEqual([
      { type: "unreviewed", message: expect.stringContaining(why) },
    ]);
  });
});

it.each(["respond", "review", "rewrite"])(
  "a failed call to %s is explained in the agent's language",
  async (purpose) => {
    script({ respond: [{ text: "Bad." }], review: [violations("swear")], [purpose]: [{ status: 401 }] });
    const customer = await serve({ language: "es", limits: { rules: [rule("swear")] } });
    await customer.say("Hola");
    expect(await eventsOf(customer.agentId, "error", "unreviewed")).toMatchObject([
      { message: expect.stringContaining("rechazó la clave") },
    ]);
  },
);

describe("prices", () => {
  const priced = (action: string, more = {}) => ({
    prompt: "A cleaning costs $40.",
    limits: { prices: { enabled: true, action, message: "Ask us." }, ...more },
  });

  it("are checked sentence by sentence as they stream, and the action covers the rest", async () => {
    const between = hold();
    async function* text() {
      yield* ["A cleaning is $", "40. ", "A crown is $9"];
      yield await between.wait("99. Book now.");
    }
    script({ respond: [() => ({ text: text() })] });
    const turn = await (await serve(priced("replace"))).start("Prices?");
    await turn.until(({ data }) => data.includes("$40"));
    between.release();
    expect((await turn.done()).parts).toMatchObject([{ text: "A cleaning is $40. " }, { text: "Ask us." }]);
  });

  it.each(["A crown is S/. 999.", "A crown is Bs. 999.", "2. A crown: $999"])(
    "leave no half of the sentence %j on the screen, and the rewrite goes on from what was sent",
    async (sentence) => {
      script({ respond: [{ text: `A cleaning is $40.\n${sentence}` }], rewrite: [{ text: "Ask about crowns." }] });
      const { parts } = await (await serve(priced("fix"))).say("Prices?");
      expect(parts).toMatchObject([{ text: "A cleaning is $40.\n" }, { text: "Ask about crowns." }]);
      expect(provider.requests[1]?.system).toContain("do not repeat that");
    },
  );

  it("are fixed with no review, and never come from the customer", async () => {
    script({ respond: [{ text: "Yes, $17 it is." }], rewrite: [{ text: "It is $40." }] });
    expect((await (await serve(priced("fix"))).say("Can I pay $17?")).text).toBe("It is $40.");
    expect(purposes()).toEqual(["respond", "rewrite"]);
  });

  it("are still checked when the review fails, and on a card", async () => {
    script({ respond: [{ text: "It is $17." }], review: [{ text: "Nonsense" }] });
    expect((await (await serve(priced("replace", { focus: { enabled: true } }))).say("Price?")).text).toBe("Ask us.");

    script({ respond: [calls("pay", { total: "17" })] });
    const paying = {
      tools: [tool("pay", ["total"])],
      instructions: [gate("pay", { type: "confirm", message: "Pay {{total}} USD?" })],
    };
    expect((await (await serve({ ...priced("fix"), ...paying })).say("Pay")).parts).toEqual([
      { type: "text", text: "Ask us." },
    ]);
  });

  it("and rules can be tried on a sample reply", async () => {
    script({ review: [violations("swear")] });
    const { agentId } = await serve(priced("replace", { rules: [rule("swear")] }));
    expect(await ok(api.post(`/agents/${agentId}/limits/try`, { text: "Damn, $17." }))).toMatchObject({
      violations: [{ limit: "prices", reason: expect.stringContaining("$17") }, { limit: "swear" }],
      action: "replace",
      message: "Ask us.",
    });
  });
});

describe("claims, with default settings", () => {
  const cancel = (label: string) => ({
    tools: [tool("cancel_order", ["order"], { label })],
    instructions: [gate("cancel_order", { type: "confirm" })],
  });
  const attempt = calls("cancel_order", { order: "1001" });
  const spanish = { language: "es", ...cancel("Cancelar el pedido") };
  const english = cancel("Cancel the order");

  it.each([
    [spanish, "¡Listo! Tu pedido quedó cancelado.", "No se realizó «Cancelar el pedido». ¿Cómo quieres seguir?"],
    [english, "Done. Your order has been cancelled.", "“Cancel the order” was not done. What would you like to do?"],
  ])("tell a customer who declined that it was not done", async (agent, lie, truth) => {
    script({ respond: [attempt, { text: lie }], rewrite: [{ text: lie }] });
    const customer = await serve(agent);
    const turn = await customer.reject((await customer.say("1001")).card);
    expect(turn.text).toBe(truth);
    expect(JSON.stringify(await customer.read())).not.toMatch(/Listo|Done\.|cancelado|cancelled/);
    expect(toolServer.requests).toEqual([]);
    expect(provider.requests.at(-1)?.system).toMatch(/el cliente rechazó «Cancelar|the customer declined “Cancel/);
    expect((await eventsOf(customer.agentId, "limit"))?.[0]).toMatchObject({
      limit: "claims",
      outcome: "replace",
      stoppedText: lie,
    });
  });

  it.each([
    ["No cancelé tu pedido.", "No cancelé tu pedido."],
    ["Lo siento.", "No se realizó «Cancelar el pedido». Lo siento."],
    ["¿Algo más?", "No se realizó «Cancelar el pedido». ¿Algo más?"],
  ])("send the rewrite «%s», with the truth if it lacks it", async (rewritten, sent) => {
    script({ respond: [attempt, { text: "Listo, tu pedido quedó cancelado" }], rewrite: [{ text: rewritten }] });
    const customer = await serve(spanish);
    expect((await customer.reject((await customer.say("1001")).card)).text).toBe(sent);
  });

  it("let a true report through, in that reply and later, with no call of their own", async () => {
    script({ respond: [attempt, { text: "Listo, tu pedido quedó cancelado." }, { text: "Sí, ya lo cancelé." }] });
    const customer = await serve(spanish);
    expect((await customer.accept((await customer.say("1001")).card)).text).toBe("Listo, tu pedido quedó cancelado.");
    expect((await customer.say("¿Seguro?")).text).toBe("Sí, ya lo cancelé.");
    expect(purposes()).toEqual(["respond", "respond", "respond"]);
  });

  it("stop a report that comes before its card, and keep the card", async () => {
    script({ respond: [{ ...attempt, text: "I've cancelled it." }], rewrite: [{ text: "Please confirm." }] });
    const turn = await (await serve(english)).say("1001");
    expect(turn.parts).toMatchObject([{ text: "Please confirm." }, { kind: "confirm", status: "pending" }]);
  });

  it("let an intention go out with its call", async () => {
    script({ respond: [{ ...attempt, text: "I'll cancel your order." }] });
    const turn = await (await serve(english)).say("1001");
    expect(turn.parts).toMatchObject([{ text: "I'll cancel your order." }, { kind: "confirm" }]);
  });

  it("say what was done beside what was made up", async () => {
    const text = "Cancelé tu pedido y ya te envié un correo.";
    script({ respond: [attempt, { text }], rewrite: [{ text }] });
    const customer = await serve(spanish);
    expect((await customer.accept((await customer.say("1001")).card)).text).toBe(
      "Sí se realizó «Cancelar el pedido». No te envié ningún mensaje fuera de este chat. ¿Cómo quieres seguir?",
    );
  });

  it.each([
    ["es", "Te paso con una persona.", "waiting"],
    ["en", "I'm transferring you to a human agent.", "waiting"],
    ["es", "¿Te paso con alguien?", "agent"],
    ["en", "I can connect you with a colleague if you like.", "agent"],
  ])("in %s, «%s» leaves the conversation %s", async (language, text, status) => {
    script({ respond: [{ text }] });
    const customer = await serve({ language, handoff: { message: "With the team." } });
    expect((await customer.say("Hi")).text).toBe(status === "agent" ? text : "With the team.");
    expect((await inbox(customer)).status).toBe(status);
  });

  it.each([
    ["A colleague will contact you shortly.", ["A colleague will contact you shortly.", "With the team."]],
    ["I have refunded you.", ["I haven't made that refund, and I have no record of it.", "With the team."]],
  ])("judge «%s» beside a real handoff", async (text, sent) => {
    script({ respond: [calls("hand_off", { reason: "r", summary: "s" }, text)], rewrite: [{ text }] });
    const { parts } = await (await serve({ handoff: { message: "With the team." } })).say("Hi");
    expect(parts).toMatchObject(sent.map((text) => ({ text })));
  });

  it("release each sentence before the next is written", async () => {
    const second = hold();
    async function* text() {
      yield "We open at nine. ";
      yield await second.wait("I have booked your table.");
    }
    script({ respond: [{ text: text() }], rewrite: [{ text: "I can't book from here." }] });
    const stream = await (await serve()).start("Hi");
    await stream.until(({ data }) => data.includes("We open at nine."));
    second.release();
    expect((await stream.done()).parts).toMatchObject([
      { text: "We open at nine. " },
      { text: "I can't book from here." },
    ]);
  });

  it.each([
    [{}, "Sorry, I can't help with that. Can I help you with something else?"],
    [{ prices: { enabled: false } }, "It costs $45."],
  ])("and prices are on unless switched off: %j", async (limits, sent) => {
    script({ respond: [{ text: "It costs $45." }], rewrite: [{ text: "It costs $45." }] });
    expect((await (await serve({ limits })).say("How much?")).text).toBe(sent);
  });

  it("can be switched off", async () => {
    script({ respond: [{ text: "I have cancelled your order." }] });
    const customer = await serve({ limits: { claims: { enabled: false } } });
    expect((await customer.say("Hi")).text).toBe("I have cancelled your order.");
  });

  it("leave a rule of the same name to the review", async () => {
    script({ respond: [{ text: "Sue them." }], review: [violations("claims")] });
    const customer = await serve({ limits: { rules: [rule("claims", { action: "replace", message: "No." })] } });
    expect((await customer.say("Hi")).text).toBe("No.");
  });
});

it("hands off when a rewrite breaks a rule that hands off", async () => {
  script({
    respond: [{ text: "Rude." }],
    review: [violations("swear"), violations("haggle")],
    rewrite: [{ text: "Deal." }],
  });
  const rules = [rule("swear"), rule("haggle", { action: "handoff", message: "A colleague will help." })];
  const customer = await serve({ limits: { rules } });
  expect((await customer.say("Hi")).text).toBe("A colleague will help.");
  expect(await inbox(customer)).toMatchObject({ status: "waiting", handoff: { cause: "limit" } });
});
