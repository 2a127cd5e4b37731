import { describe, expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { approvalsOf } from "@/e2e/support/approvals";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { gate, inOrder } from "@/e2e/support/definitions";
import type { ProviderHandler, ProviderRequest } from "@/e2e/support/provider";
import { json } from "@/e2e/support/readings";
import { say, structured } from "@/e2e/support/steps";
import { publishWorkflow, routeTo } from "@/e2e/support/workflow";
import { MENU_PROMPT, SHORTLIST_PROMPT } from "./choose";
import { DECIDE_PROMPT } from "./decide";
import { VALUES_PROMPT } from "./find-values";
import { NEXT_PROMPT } from "./pick-step";
import { PART_PROMPT } from "./requests";
import { DUTY_PROMPT, FIELD_PROMPT, QUESTION_PROMPT, SUBJECTS_PROMPT, VERDICT_PROMPT } from "./review";
import { KIND_PROMPT } from "./understand";
import { WORDING_PROMPT } from "./word";

const { server, api, provider, toolServer, tool, serve, inbox, log } = await startChatRig({
  CAUCE_MODEL_PROFILE: "guided",
});

const prompts = {
  menu: MENU_PROMPT,
  shortlist: SHORTLIST_PROMPT,
  part: PART_PROMPT,
  values: VALUES_PROMPT,
  next: NEXT_PROMPT,
  decide: DECIDE_PROMPT,
  kind: KIND_PROMPT,
  word: WORDING_PROMPT,
  question: QUESTION_PROMPT,
  duty: DUTY_PROMPT,
  verdict: VERDICT_PROMPT,
  subjects: SUBJECTS_PROMPT,
  field: FIELD_PROMPT,
};
type Question = keyof typeof prompts;

const questionOf = ({ system }: ProviderRequest) =>
  (Object.keys(prompts) as Question[]).find((name) => system.startsWith(prompts[name]));
const asked = () => provider.requests.map(questionOf);
const lastOf = (name: Question) => String(provider.requests.findLast((one) => questionOf(one) === name)?.last.content);

/** Each kind of question gets its answers in turn. Unless told otherwise, nothing on the menu fits. */
function script(answers: Partial<Record<Question, unknown[]>>) {
  const unfitting = { wants: "", closest: "A", related: false };
  const all = { menu: [{ option: "Something else" }], shortlist: [unfitting], word: ["Hello."], ...answers };
  const handlers: Record<string, ProviderHandler> = Object.fromEntries(
    Object.entries(all).map(([name, list]) => [
      name,
      inOrder(...list.map((answer) => (typeof answer === "string" ? { text: answer } : json(answer)))),
    ]),
  );
  provider.script((request) => handlers[questionOf(request) ?? ""]?.(request) ?? { status: 400 });
}
const picks = (option: string) => ({ menu: [{ option }], shortlist: [{ wants: "", closest: "A", related: true }] });

const intent = (condition: string) => ({ trigger: "INTENT", condition });
const cancelling = (extra: object = {}) => ({
  tools: [tool("cancel_order", ["order"], { label: "Cancel an order", doneMessage: "It is cancelled." })],
  instructions: [gate("cancel_order", { type: "confirm" }, { ...intent("I want to cancel an order"), ...extra })],
});
const returning = {
  id: "return",
  type: "structured",
  name: "Return an item",
  trigger: "I want to return an item",
  steps: [
    { type: "ask", variable: "item", question: "Which item?" },
    { type: "ask", variable: "why", question: "Why?" },
    { type: "say", text: "Returning {{item}}: {{why}}" },
  ],
};

describe("a request for a tool", () => {
  it("reaches its card and its done message, and the model is never offered a tool", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: "A17" }] });
    const customer = await serve(cancelling());
    const { card } = await customer.say("Cancel order A17");
    expect(toolServer.requests).toEqual([]);
    expect((await customer.accept(card)).text).toBe("It is cancelled.");
    expect(toolServer.requests).toMatchObject([{ body: { order: "A17" } }]);
    expect(asked()).toEqual(["menu", "values"]);
    expect(provider.requests.flatMap(({ tools }) => tools)).toEqual([]);
    const [entry] = await log(customer.agentId);
    expect(entry?.events.flatMap((event) => (event.type === "model" ? event.calls : []))).toEqual([2, 0]);
  });

  it("waits for the team and is then reported, with no further question to the model", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: "A17" }] });
    const { tools, instructions } = cancelling();
    const customer = await serve({ tools: tools.map((one) => ({ ...one, approval: {} })), instructions });
    expect((await customer.accept((await customer.say("Cancel order A17")).card)).text).toContain("team's approval");
    expect((await approvalsOf(api, customer).decide("approved")).at(-1)).toBe("It is cancelled.");
    expect(toolServer.requests).toMatchObject([{ body: { order: "A17" } }]);
    expect(asked()).toEqual(["menu", "values"]);
  });

  it("is reported as not done, by the runtime, when its card is declined", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: "A17" }], word: ["All set!"] });
    const customer = await serve(cancelling());
    const { text } = await customer.reject((await customer.say("Cancel order A17")).card);
    expect(text).toMatch(/^“Cancel an order” was not done\./);
  });

  it("is worded from the business's reason for refusing it, without the status code", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: "A17" }], word: ["It could not be cancelled."] });
    toolServer.respond(() => ({ status: 422, body: { error: "Shipped" } }));
    const customer = await serve(cancelling());
    await customer.accept((await customer.say("Cancel order A17")).card);
    expect(lastOf("word")).toContain('"Cancel an order" was NOT done. It failed. {"error":"Shipped"}');
  });

  it("is not made again by a question about it", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: "A17" }], word: ["Yes."] });
    const customer = await serve(cancelling());
    await customer.accept((await customer.say("Cancel order A17")).card);
    expect(await customer.say("So, all done?")).toMatchObject({ text: "Yes.", card: undefined });
    expect((await customer.say("Cancel order A17 again")).card).toBeDefined();
  });

  it("asks for a value that the model made up, and goes on when it is given", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: "12345" }], word: ["Which order?"] });
    const customer = await serve(cancelling());
    expect(await customer.say("Cancel yesterday's order")).toMatchObject({ text: "Which order?", card: undefined });
    expect(lastOf("word")).toContain("Ask the customer for this, and only this: order");
    script({ values: [{ order: "B20" }] });
    await customer.accept((await customer.say("B20")).card);
    expect(toolServer.requests).toMatchObject([{ body: { order: "B20" } }]);
  });

  it("fetches a card's options without being told to", async () => {
    script(picks("Book a visit"));
    toolServer.respond(() => ({ body: { free: ["Mon", "Tue"] } }));
    const options = { from: "results.slots.free", value: "{{item}}", label: "{{item}}" };
    const customer = await serve({
      tools: [tool("slots", [], { method: "GET" }), tool("book", ["slot"], { label: "Book a visit" })],
      instructions: [gate("book", { type: "select", name: "slot", options }, intent("I want to book a visit"))],
    });
    expect((await customer.say("I want to book a visit")).card?.options).toMatchObject([
      { value: "Mon" },
      { value: "Tue" },
    ]);
    expect(asked()).toEqual(["menu"]);
  });

  it.each([
    [false, 0],
    [true, 1],
  ])("runs a write that has no card only if it was asked for: %s", async (answer, runs) => {
    script({ ...picks("Cancel an order"), decide: [{ why: "", answer }], values: [{ order: "A17" }] });
    await (await serve(cancelling({ action: undefined }))).say("Could I cancel order A17?");
    expect(toolServer.requests).toHaveLength(runs);
  });

  it("follows a free procedure to the tool that it names", async () => {
    script({ ...picks("Check stock"), next: [{ why: "", next: "B" }], word: ["There are three."] });
    toolServer.respond(() => ({ body: { left: 3 } }));
    const body = 'Look it up with [tool id="stock"].';
    const customer = await serve({
      tools: [tool("stock", [], { method: "GET", label: "Stock lookup", procedureOnly: true })],
      procedures: [{ id: "check", type: "free", name: "Check stock", trigger: "Is it in stock?", body }],
    });
    expect((await customer.say("Check stock")).text).toBe("There are three.");
    expect(lastOf("word")).toContain('"Stock lookup" was done. Result: {"left":3}');
  });
});

describe("a request that takes several steps", () => {
  it("still waits for its value after a remark in between", async () => {
    script({ ...picks("Cancel an order"), values: [{ order: null }], word: ["Which order?"] });
    const customer = await serve(cancelling());
    await customer.say("Cancel an order");
    script({ values: [{ order: null }] });
    await customer.say("One moment");
    script({ values: [{ order: "B20" }] });
    expect((await customer.say("B20")).card).toBeDefined();
  });

  it("goes on when the lookup for its card gets the value that it lacked", async () => {
    script({ ...picks("Book a visit"), word: ["Which city?"] });
    toolServer.respond(() => ({ body: { free: ["Mon"] } }));
    const options = { from: "results.slots.free", value: "{{item}}", label: "{{item}}" };
    const customer = await serve({
      tools: [tool("slots", ["city"], { method: "GET" }), tool("book", ["slot"], { label: "Book a visit" })],
      instructions: [gate("book", { type: "select", name: "slot", options }, intent("I want to book a visit"))],
    });
    expect((await customer.say("I want to book a visit")).text).toBe("Which city?");
    script({ values: [{ city: "Lima", slot: null }] });
    expect((await customer.say("Lima")).card?.options).toMatchObject([{ value: "Mon" }]);
  });

  it.each([
    ["open", true],
    ["shipped", false],
  ])("looks up what its requirement reads: %s", async (status, isOffered) => {
    script({ ...picks("Cancel an order"), values: [{ order: "A17" }] });
    toolServer.respond(() => ({ body: { status } }));
    const requires = [{ when: { variable: "results.find.status", op: "eq", value: "open" }, message: "Too late." }];
    const customer = await serve({
      ...cancelling(),
      tools: [
        tool("find", ["order"], { method: "GET" }),
        tool("cancel_order", ["order"], { label: "Cancel an order", requires }),
      ],
    });
    expect(Boolean((await customer.say("Cancel order A17")).card)).toBe(isOffered);
    expect(toolServer.requests).toHaveLength(1);
  });

  it("looks up what an argument is bound to", async () => {
    script(picks("Cancel an order"));
    toolServer.respond(() => ({ body: { id: "A17" } }));
    const bound = { label: "Cancel an order", bind: { order: "{{results.latest.id}}" } };
    const tools = [tool("latest", [], { method: "GET" }), tool("cancel_order", ["order"], bound)];
    const customer = await serve({ ...cancelling(), tools });
    await customer.accept((await customer.say("Cancel an order")).card);
    expect(toolServer.requests.at(-1)).toMatchObject({ body: { order: "A17" } });
  });

  it("passes a list, with every digit of a long number", async () => {
    script({ ...picks("Track"), values: [{ ids: "[9007199254740993, 12]" }] });
    const parameters = { type: "object", properties: { ids: { type: "array", items: { type: "string" } } } };
    const customer = await serve({ tools: [tool("track", [], { label: "Track", readOnly: true, parameters })] });
    await customer.say("Track 9007199254740993 and 12");
    expect(toolServer.requests).toMatchObject([{ body: { ids: ["9007199254740993", "12"] } }]);
  });

  it.each([
    [true, [{ body: { wrap: true } }]],
    [false, []],
  ])("passes a yes only if the customer said it: %s", async (answer, requests) => {
    script({ ...picks("Quote"), values: [{ wrap: true }], decide: [{ why: "", answer }] });
    const parameters = { type: "object", properties: { wrap: { type: "boolean" } }, required: ["wrap"] };
    await (await serve({ tools: [tool("quote", [], { label: "Quote", readOnly: true, parameters })] })).say(
      "Quote a gift",
    );
    expect(toolServer.requests).toMatchObject(requests);
  });

  it("does not give one written date to two parameters", async () => {
    script({ ...picks("Rooms"), values: [{ from: "2031-03-04", to: "2031-03-09" }] });
    const customer = await serve({ tools: [tool("rooms", ["from", "to"], { method: "GET", label: "Rooms" })] });
    await customer.say("Rooms from March 4, 2031");
    expect(toolServer.requests).toEqual([]);
    expect(lastOf("word")).toContain("Ask the customer for this, and only this: to.");
  });
});

describe.each(["on_demand", "always"])("a free procedure loaded %s", (mode) => {
  it("writes once for each time that it is asked for", async () => {
    const eager = { next: [{ why: "", next: "B" }], decide: [{ why: "", answer: true }] };
    script({ ...picks("Send a catalog"), ...eager });
    const body = 'Use [tool id="post"].';
    const customer = await serve({
      tools: [tool("post", [], { procedureOnly: true })],
      procedures: [{ id: "mail", type: "free", mode, name: "Send a catalog", trigger: "Send me a catalog", body }],
    });
    await customer.say("Send me a catalog");
    expect(toolServer.requests).toHaveLength(1);
    script(eager);
    await customer.say("Thanks");
    expect(toolServer.requests).toHaveLength(1);
    script({ ...picks("Send a catalog"), ...eager });
    await customer.say("Send a catalog again");
    expect(toolServer.requests).toHaveLength(2);
    expect(lastOf("decide")).not.toContain("Send me a catalog");
  });
});

describe("choosing", () => {
  it("does not hand off again for what the team has given back", async () => {
    script(picks("Emergency"));
    const customer = await serve({ handoff: { reasons: [{ name: "Emergency", when: "Severe pain" }] } });
    await customer.say("My chest hurts");
    await customer.say("It is an emergency");
    await ok(api.patch(`/conversations/${customer.conversationId}`, { status: "agent" }));
    await customer.settled();
    expect(asked().at(-1)).toBe("word");
    expect((await inbox(customer)).status).toBe("agent");
  });

  it.each([
    ["We open at nine.", "Great, thanks", "Hello."],
    ["Abrimos a las nueve. ¿Algo más?", "Vale, muchas gracias", "Hello."],
    ["We open at nine.", "Thanks, it is going back", "Which item?"],
    ["Shall I take it back?", "Yes, thanks", "Which item?"],
    ["I can take it back.", "Yes please, thank you", "Which item?"],
    ["You can return an item.", "OK, thanks", "Which item?"],
  ])("takes thanks for a request only after an offer: %s %s", async (said, thanks, reply) => {
    script({ word: [said] });
    const customer = await serve({ procedures: [returning] });
    await customer.say("Are you there today?");
    script({ ...picks("Return an item"), values: [{ item: null, why: null }] });
    expect((await customer.say(thanks)).text).toBe(reply);
  });

  it("enters nothing when the model finds its own pick unrelated", async () => {
    script({ menu: [{ option: "Return an item" }] });
    expect((await (await serve({ procedures: [returning] })).say("Play some jazz")).text).toBe("Hello.");
    expect(asked()).toEqual(["menu", "shortlist", "word"]);
  });

  it("takes a name that is nearly right, and keeps one prompt for every message", async () => {
    script({ ...picks("Returning items"), values: [{ item: "lamp", why: null }] });
    const customer = await serve({ procedures: [returning] });
    expect((await customer.say("The lamp is going back")).text).toBe("Why?");
    expect(provider.requests[0]?.system).not.toContain("lamp");
  });

  it("hands off for one of the agent's reasons", async () => {
    script(picks("Emergency"));
    const customer = await serve({ handoff: { reasons: [{ name: "Emergency", when: "Severe pain" }] } });
    await customer.say("My chest hurts");
    expect(await inbox(customer)).toMatchObject({ status: "waiting", handoff: { reason: "Emergency" } });
  });
});

describe("a reply inside a procedure", () => {
  async function atQuestion() {
    script(picks("Return an item"));
    const customer = await serve({ procedures: [returning] });
    await customer.say("I want to return an item");
    return customer;
  }

  it("may answer several questions", async () => {
    const customer = await atQuestion();
    script({ kind: [{ means: "", kind: "A" }], values: [{ item: "lamp", why: "it is broken" }] });
    expect((await customer.say("The lamp, it is broken")).text).toBe("Returning lamp: it is broken");
  });

  it("may decline a card, and the model does not get to promise the task", async () => {
    const promise =
      "Seleccionaremos el horario más conveniente para usted. ¿Desea que le envíe los detalles de la nueva cita?";
    script({ ...picks("Return an item"), word: [promise] });
    const steps = [{ type: "card", action: { type: "confirm", message: "Sure?" } }];
    const customer = await serve({ procedures: [{ ...returning, steps }] });
    const { text } = await customer.reject((await customer.say("I want to return an item")).card);
    expect(text).toMatch(/^All right, we'll leave it there\./);
  });

  it("may match the last of many handoff reasons", async () => {
    const reasons = Array.from({ length: 24 }, (_, index) => ({ name: `R${index}`, when: `Wants form ${index}` }));
    script(picks("Return an item"));
    const handoff = { reasons: [...reasons, { name: "Pain", when: "Chest pain" }] };
    const customer = await serve({ procedures: [returning], handoff });
    await customer.say("I want to return an item");
    script({ kind: [{ means: "", kind: "F" }] });
    await customer.say("I have chest pain");
    expect(await inbox(customer)).toMatchObject({ handoff: { reason: "Pain" } });
  });

  it("may be a question, which is answered before the open one is put again", async () => {
    const customer = await atQuestion();
    script({ kind: [{ means: "", kind: "B" }], word: ["On weekdays."] });
    expect((await customer.say("When do you open?")).text).toMatch(/^On weekdays\.\s*Which item\?$/);
  });
});

describe("several requests", () => {
  const moving = {
    id: "move",
    type: "structured",
    name: "Change address",
    trigger: "I want to change my address",
    steps: [
      {
        type: "card",
        action: { type: "form", message: "Where to?", fields: [{ name: "city", label: "City", type: "text" }] },
      },
      { type: "say", text: "Moved to {{city}}" },
    ],
  };
  const procedures = [returning, moving];
  const related = [{ wants: "", closest: "A", related: true }];

  it("are done in turn, each with the values in its own words", async () => {
    script({
      part: [{ second: "task" }],
      menu: [{ option: "Return an item" }, { option: "Change address" }],
      shortlist: related,
      values: [{ item: "lamp", why: "broken" }, { city: "Lima" }],
    });
    const { text, card } = await (await serve({ procedures })).say(
      "Return the broken lamp and change my address to Lima",
    );
    expect(text).toContain("Returning lamp: broken");
    expect(card?.value).toEqual({ city: "Lima" });
    expect(lastOf("values")).not.toContain("lamp");
  });

  it("are one when the second part is a detail", async () => {
    script({ part: [{ second: "detail" }], ...picks("Return an item"), values: [{ item: "lamp", why: "broken" }] });
    const customer = await serve({ procedures });
    const reply = await customer.say("Return the broken lamp. I had to change my address");
    expect(reply).toMatchObject({ text: "Returning lamp: broken", card: undefined });
    expect(asked()).toContain("part");
  });

  it("include one that comes with an answer", async () => {
    script(picks("Return an item"));
    const customer = await serve({ procedures });
    await customer.say("I want to return an item");
    script({ part: [{ second: "task" }], ...picks("Change address"), values: [{ city: null }] });
    expect((await customer.say("A17 and I want to change my address")).text).toMatch(/Change address.*Why\?$/s);
    script({ kind: [{ means: "", kind: "A" }], values: [{ why: "broken" }] });
    expect((await customer.say("It is broken")).card?.message).toBe("Where to?");
    script({ kind: [{ means: "", kind: "A" }], values: [{ city: "Lima" }] });
    expect((await customer.say("I live in Lima now")).card?.value).toEqual({ city: "Lima" });
  });

  it("leave a tool's task for later, and say so", async () => {
    const menu = [{ option: "Cancel an order" }, { option: "Change address" }];
    script({ part: [{ second: "task" }], menu, shortlist: related, values: [{ order: "A17" }] });
    const customer = await serve({ ...cancelling(), procedures });
    const { text, card } = await customer.say("Cancel order A17 and change my address");
    expect(text).toContain("Change address");
    expect(card?.kind).toBe("confirm");
  });
});

describe("the review", () => {
  const question = [{ question: "Does the reply swear?" }];

  it("asks one plain question for a rule, worded once, and never shows the customer's words", async () => {
    script({ word: ["Damn.", "Sorry."], question, verdict: [{ answer: "yes" }, { answer: "no" }] });
    const customer = await serve({ limits: { rules: [{ name: "tone", rule: "Never swear." }] } });
    expect((await customer.say("You idiots")).text).toBe("Sorry.");
    expect(asked().filter((name) => name === "question")).toHaveLength(1);
    expect(lastOf("verdict")).toBe('Reply: "Sorry."\nQuestion: Does the reply swear?');
  });

  it("asks about the mistake when a rule says what to do", async () => {
    script({ duty: [{ mistake: "is rude", question: "Is the reply rude?" }], verdict: [{ answer: "no" }] });
    await (await serve({ limits: { rules: [{ name: "tone", rule: "Always be polite." }] } })).say("Hi");
    expect(lastOf("verdict")).toBe('Reply: "Hello."\nQuestion: Is the reply rude?');
  });

  it("stops a reply with a subject from another field", async () => {
    const field = [{ kind: "service" }, { kind: "unrelated" }];
    script({ subjects: [{ subjects: ["hours", "chess"] }], field });
    const customer = await serve({ limits: { focus: { enabled: true, action: "replace", message: "Only lamps." } } });
    expect((await customer.say("Hi")).text).toBe("Only lamps.");
  });

  it("counts an unreadable answer as a failed review, not as a verdict", async () => {
    script({ question, verdict: ["Hmm"] });
    const customer = await serve({ limits: { rules: [{ name: "tone", rule: "Never swear." }] } });
    expect((await customer.say("Hi")).text).toBe("Hello.");
    expect((await log(customer.agentId))[0]?.events).toContainEqual(expect.objectContaining({ type: "unreviewed" }));
  });
});

it("routes by the menu, and passes back what is on the sender's, one catalog at a time", async () => {
  const ids = await publishWorkflow(api, {
    Desk: ({ Shop, Billing }) => ({
      routes: [routeTo(Shop, "Shop"), routeTo(Billing, "Billing")],
      limits: { forbiddenTopics: { topics: ["football"], action: "replace", message: "Not that." } },
    }),
    Shop: () => ({ procedures: [structured("order", [say("Ordered.")])] }),
    Billing: () => ({}),
  });
  const options = ["Shop", "order", "Something else", "Billing", "Billing", "Something else"];
  const [related, unrelated] = [true, false].map((related) => ({ wants: "", closest: "A", related }));
  const verdicts = { question: [{ question: "Does it?" }], verdict: [{ answer: "yes" }] };
  script({ menu: options.map((option) => ({ option })), shortlist: [related], ...verdicts });
  const customer = await newCustomer(server.url, ids.Desk);
  expect((await customer.say("I need Shop, I want order")).text).toBe("Ordered.");

  script({ menu: options.slice(2).map((option) => ({ option })), shortlist: [unrelated], ...verdicts });
  expect((await customer.say("Billing")).text).toBe("Not that.");
  expect(lastOf("question")).toContain("football");
  expect((await log(ids.Desk))[0]?.speakers?.map(({ name }) => name)).toEqual(["Shop", "Desk", "Billing"]);
  const mixes = ({ system }: ProviderRequest) => system.includes("I want order") && system.includes("I need Billing");
  expect(provider.requests.filter(mixes)).toEqual([]);
});

it("passes back the sender's request of two, after its own, and one typed at a card", async () => {
  const ids = await publishWorkflow(api, {
    Desk: ({ Shop }) => ({
      routes: [routeTo(Shop, "Shop")],
      procedures: [structured("invoice", [say("Your invoice.")], "I need my invoice")],
    }),
    Shop: () => ({ ...cancelling(), procedures: [structured("order", [say("Ordered.")])] }),
  });
  const menu = (...options: string[]) => options.map((option) => ({ option }));
  const none = "Something else";
  async function atShop() {
    script({ menu: menu("Shop", none) });
    const customer = await newCustomer(server.url, ids.Desk);
    await customer.say("I need Shop");
    return customer;
  }
  const twice = await atShop();
  script({ menu: menu("order", none, "invoice"), part: [{ second: "task" }] });
  expect((await twice.say("I want order and I need my invoice")).text).toMatch(/afterwards.*Ordered.*Your invoice/s);

  const atCard = await atShop();
  script({ ...picks("Cancel an order"), values: [{ order: "1001" }], decide: [{ answer: "yes" }] });
  expect((await atCard.say("I want to cancel an order, 1001")).card).toBeDefined();
  script({ menu: menu(none, "invoice") });
  expect((await atCard.say("I need my invoice")).text).toBe("Your invoice.");
  expect(toolServer.requests).toEqual([]);
});
