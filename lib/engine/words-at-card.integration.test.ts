import { describe, expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, inOrder } from "@/e2e/support/definitions";
import type { ProviderReply } from "@/e2e/support/provider";
import { purposeOf, reading } from "@/e2e/support/readings";
import { ask, card, run, say, start, structured, texts } from "@/e2e/support/steps";

const { provider, toolServer, tool, serve, inbox } = await startChatRig();

const options = [
  { value: "1001", label: "Lamp" },
  { value: "1002", label: "Blue chair" },
];
const select = { type: "select", name: "order", message: "Which?", options };
const fields = [
  { name: "name", label: "Name", type: "text" },
  { name: "email", label: "Email", type: "email" },
];
const form = { type: "form", message: "Who?", fields };
const confirm = { type: "confirm", message: "Cancel {{order}}?" };
const tools = [tool("cancel", ["order", "name?", "email?"]), tool("orders", [], { method: "GET" })];
const cancel = run("cancel", { input: { order: "{{order}}" } });
const sent = () => toolServer.requests.filter(({ path }) => path === "/cancel").map(({ body }) => body);
const FILLED_IN = expect.stringMatching(/^I've filled that in/);

async function open(definition: object, replies: ProviderReply[], text = "Go") {
  provider.script(inOrder(...replies, { text: "Done." }));
  const customer = await serve({ tools, ...definition });
  return { customer, first: await customer.say(text) };
}
const main = (...steps: object[]) => ({ procedures: [structured("main", [...steps, say("End.")])] });
const gated = (...actions: { type: string }[]) => ({ instructions: actions.map((action) => gate("cancel", action)) });

describe("a typed yes keeps the card and points to its buttons", () => {
  it.each([
    ["en", "Yes, I confirm", "press “Yes”"],
    ["es", "si", "pulsa «Sí»"],
    ["pt", "sim, pode confirmar", "toque em “Sim”"],
  ])("at an instruction's card and at a procedure's, in %s", async (language, yes, pointer) => {
    for (const [definition, call] of [
      [gated(confirm), calls("cancel", { order: "1001" })],
      [main(ask("order"), card(confirm), cancel), start("main", { order: "1001" })],
    ] as const) {
      toolServer.reset();
      const { customer, first } = await open({ ...definition, language }, [call], "1001");
      const asked = provider.requests.length;
      expect((await customer.say(yes)).parts).toEqual([{ type: "text", text: expect.stringContaining(pointer) }]);
      expect([provider.requests.length, sent()]).toEqual([asked, []]);
      await customer.accept(first.card);
      expect(sent()).toEqual([{ order: "1001" }]);
    }
  });
});

describe("a typed answer fills in the card and says so", () => {
  it("at an instruction's select and form, without going back to its consent", async () => {
    const { customer, first } = await open(gated({ type: "consent" }, select, form), [
      calls("cancel"),
      calls("cancel", { name: "Ana" }),
    ]);
    await customer.accept(first.card);
    const picked = await customer.say("the second one");
    expect(picked.parts).toMatchObject([{ text: FILLED_IN }, { kind: "select", value: "1002" }]);
    await customer.accept(picked.card, "1002");
    await customer.say("ana@x.co");
    expect(provider.requests).toHaveLength(1);
    const named = await customer.say("It is for Ana");
    expect(named.parts).toMatchObject([{ text: FILLED_IN }, { value: { name: "Ana", email: "ana@x.co" } }]);
    expect(sent()).toEqual([]);
    await customer.accept(named.card, named.card?.value);
    expect(sent()).toEqual([{ order: "1002", name: "Ana", email: "ana@x.co" }]);
  });

  it.each([
    ["a step's", main(card(select), card(form))],
    ["a step's tool's", { ...main(run("cancel")), ...gated(select, form) }],
  ])("at %s select and form", async (_name, definition) => {
    const { customer } = await open(definition, [start("main"), reading({ answers: { name: "Ana" } })]);
    const picked = await customer.say("the chair");
    expect(picked.parts).toMatchObject([{ text: FILLED_IN }, { value: "1002" }]);
    await customer.accept(picked.card, "1002");
    await customer.say("ana@x.co");
    const named = await customer.say("For Ana");
    expect(named.parts).toMatchObject([{ text: FILLED_IN }, { value: { name: "Ana", email: "ana@x.co" } }]);
    expect(provider.requests.map(purposeOf)).toEqual(["respond", "understand"]);
  });

  it("with every option for “both”", async () => {
    const { customer } = await open(main(card({ ...select, multiple: true })), [start("main")]);
    for (const both of [
      "Both",
      "both of them please",
      "los dos",
      "quiero ambas",
      "os dois",
      "the lamp and the chair",
      "1 y 2",
    ]) {
      expect((await customer.say(both)).card?.value, both).toEqual(["1001", "1002"]);
      expect((await customer.say("lamp")).card?.value).toEqual(["1001"]);
    }
  });

  it("and “both” orders are two requests, where other single choices ask for one", async () => {
    toolServer.respond(() => ({ body: options }));
    const listed = { from: "mine", value: "{{item.value}}", label: "{{item.label}}" };
    const steps = [
      run("orders", { saveAs: "mine" }),
      ask("order", { options: listed }),
      ask("gift", { options }),
      cancel,
    ];
    const { customer } = await open(main(...steps), [start("main")]);
    expect(texts(await customer.say("Both")).slice(0, 2)).toEqual([expect.stringMatching(/^Noted/), "gift?"]);
    expect(texts(await customer.say("Both")).slice(0, 2)).toEqual(["Only one can be chosen here.", "gift?"]);
    await customer.say("Lamp");
    await customer.say("Lamp");
    expect(sent()).toEqual([{ order: "1001" }, { order: "1002" }]);
  });
});

it.each([
  ["the model's values", { order: "chair", email: "ana@x.co" }, "Go"],
  ["the opening message", {}, "Cancel the blue chair, I am ana@x.co"],
])("%s preselect an option and prefill a form", async (_name, values, text) => {
  const { customer, first } = await open(main(card(select), card(form)), [start("main", values)], text);
  expect(first.card?.value).toBe("1002");
  expect((await customer.accept(first.card, "1002")).card?.value).toEqual({ email: "ana@x.co" });
});

describe("a correction at a card", () => {
  it.each([
    ["corrections", main(ask("order", { options }), card(confirm), cancel)],
    ["answers", main(card(select), card(confirm), cancel)],
    ["corrections", { ...main(run("cancel")), ...gated(select, confirm) }],
  ])("is applied when read under %s, and the old Yes does nothing", async (key, definition) => {
    const { customer, first } = await open(definition, [
      start("main", { order: "1001" }),
      reading({ [key]: { order: "1002" } }),
    ]);
    const toConfirm = async ({ card }: typeof first) =>
      card?.kind === "select" ? (await customer.accept(card, card.value)).card : card;
    const stale = await toConfirm(first);
    expect(stale?.message).toBe("Cancel 1001?");
    const corrected = await customer.say("Mejor el otro pedido");
    expect((await customer.accept(stale)).status).toBe(409);
    await customer.accept(await toConfirm(corrected));
    expect(sent()).toEqual([{ order: "1002" }]);
  });

  it("keeps a form's other fields, and one that is not understood is not passed over", async () => {
    const replies = [start("main"), reading(), reading({ corrections: { email: "b@x.co" } })];
    const { customer, first } = await open(main(card(form), card({ type: "confirm" })), replies);
    await customer.accept(first.card, { name: "Ana", email: "a@x.co" });
    expect(texts(await customer.say("Hm, not that"))).toEqual([expect.stringMatching(/^I haven't changed anything/)]);
    expect((await customer.say("Use b@x.co")).parts).toMatchObject([
      { text: FILLED_IN },
      { value: { name: "Ana", email: "b@x.co" } },
    ]);
  });
});

it("a question's choices and its yes or no come as replies that answer it", async () => {
  const twins = [...options, { value: "1003", label: "Lamp", description: "The tall one" }];
  const steps = [ask("order", { options: twins }), ask("sure", { expect: "boolean" }), say("{{order}} {{sure}}")];
  const { customer, first } = await open({ ...main(...steps), language: "pt" }, [start("main")], "1");
  const replies = ["Opção 1", "Blue chair", "Opção 3"].map((value) => ({ value }));
  expect(first.parts).toMatchObject([{ text: "order?" }, { listsReplies: true, replies }]);
  expect((await customer.read()).messages.at(-1)?.parts).toEqual(first.parts);
  expect((await customer.say("Opção 3")).parts).toMatchObject([
    { text: "sure?", replies: [{ value: "Sim" }, { value: "Não" }] },
  ]);
  expect(texts(await customer.say("Não"))[0]).toBe("1003 false");
});

it.each([
  ["as one", (text: string) => reading({ sideQuestion: true, answers: { email: text } })],
  ["as nothing", () => reading()],
])("an objection that the model reads %s is answered and costs no try", async (_name, read) => {
  const objections = ["Why do you need that?", "that's too expensive", "para qué lo necesitas", "prefiro não dizer"];
  const replies = objections.flatMap((text) => [read(text), { text: "For the receipt." }]);
  const { customer } = await open(main(ask("email", { expect: "email" })), [start("main"), ...replies]);
  for (const text of objections) expect(texts(await customer.say(text))).toEqual(["For the receipt.", "email?"]);
  expect((await inbox(customer)).status).toBe("agent");
});
