import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { customerWith } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder, toolResults } from "@/e2e/support/definitions";
import type { ProviderReply } from "@/e2e/support/provider";
import { json, purposeOf, reading, replyIn } from "@/e2e/support/readings";
import { ask, card, free, run, say, start, structured, texts, when } from "@/e2e/support/steps";
import { renderMarkdown } from "@/widget/markdown/render-markdown";

const { server, api, provider, toolServer, tool, serve, republish, inbox, log } = await startChatRig();

const purposes = () => provider.requests.map(purposeOf);
const sent = () => toolServer.requests.map(({ path, body, query }) => [path, body ?? query]);

/** Enters `main`. Replies mean what `meanings` says, or else answer the open question. */
async function enter(
  steps: object[],
  {
    procedures = [],
    values,
    meanings = {},
    ...definition
  }: { procedures?: object[]; values?: object; meanings?: Record<string, ProviderReply>; [key: string]: unknown } = {},
) {
  provider.script(
    inOrder(start("main", values), (request) => {
      if (purposeOf(request) !== "understand") return meanings[purposeOf(request)] ?? { text: "From the model." };
      const { text, variable } = replyIn(request);
      return meanings[text] ?? reading({ answers: variable ? { [variable]: text } : {} });
    }),
  );
  const customer = await serve({ procedures: [structured("main", steps), ...procedures], ...definition });
  return { customer, first: await customer.say("Start") };
}

it("enters a procedure that the model calls as if it were a tool, but never a sub-procedure", async () => {
  provider.script(inOrder(calls("sub"), calls("main", { name: "Ana" })));
  const procedures = [structured("main", [ask("name"), say("Hi {{name}}")]), structured("sub", [say("Inner")], "")];
  expect(texts(await (await serve({ procedures })).say("Start"))).toEqual(["Hi Ana"]);
  expect(provider.requests).toHaveLength(2);
});

it("keeps the customer's own digits and date order, whatever the model made of them", async () => {
  const steps = [
    ask("postcode", { expect: "number" }),
    ask("day", { expect: "date" }),
    run("save", { input: { postcode: "{{postcode}}", day: "{{day}}" } }),
  ];
  const { customer } = await enter(steps, {
    country: "GB",
    tools: [tool("save", ["postcode", "day"])],
    meanings: { "08015, on 03/04/2031": reading({ answers: { postcode: 8015, day: "2031-03-04" } }) },
  });
  await customer.say("08015, on 03/04/2031");
  expect(sent()).toEqual([["/save", { postcode: "08015", day: "2031-04-03" }]]);
});

it("keeps the leading zero of a form's number field", async () => {
  const form = card({ type: "form", fields: [{ name: "postcode", label: "Postcode", type: "number" }] });
  const { customer, first } = await enter([form, say("Saved {{postcode}}")]);
  expect((await customer.accept(first.card, { postcode: "08015" })).text).toBe("Saved 08015");
});

it.each([
  ["a total", say("Total: {{item.missing | plus: 5 | money}}"), "item.missing | plus: 5"],
  ["a tool's input", run("pay", { input: { amount: "{{item.price | times: 2}}" } }), "item.price | times: 2"],
  ["a branch", when({ variable: "item.price", op: "gt", value: 500 }, [say("Over")], [say("Under")]), "item.price"],
])("hands off rather than make %s from an amount that it cannot read", async (_name, step, named) => {
  toolServer.respond(() => ({ body: { price: "on request" } }));
  const tools = [tool("item", [], { method: "GET" }), tool("pay", ["amount"])];
  const { customer, first } = await enter([run("item", { saveAs: "item" }), step], { tools });
  expect(texts(first)).toEqual([expect.stringMatching(/^I'm passing you/)]);
  expect(await inbox(customer)).toMatchObject({ notes: [{ text: expect.stringContaining(named) }] });
  expect(sent()).toHaveLength(1);
});

it("shows an inserted value as it is, while the step's own Markdown still formats", async () => {
  const values = ["Kp*7x*Q2", "_a_ *b* `c` [d](e) ~~f~~ \\* &euro; <br>", "# 1", "1. x", "- 5"];
  toolServer.respond(() => ({ body: values }));
  const text = `**Codes**\n\n${values.map((_, index) => `{{codes[${index}]}}`).join("\n\n")}`;
  const { customer, first } = await enter([run("codes", { saveAs: "codes" }), say(text)], {
    tools: [tool("codes", [], { method: "GET" })],
  });
  expect(first.text).toBe(["**Codes**", ...values].join("\n\n"));
  const part = (await customer.read()).messages.at(-1)?.parts.find((part) => part.type === "text");
  const tagged = (tag: string, _props: unknown, ...children: unknown[]) => `${tag}:${children.join("")}`;
  expect(renderMarkdown<string>(tagged, part?.text ?? "", part?.literal).filter(Boolean)).toEqual(
    ["strong:Codes", ...values].map((shown) => `p:${shown}`),
  );
});

it("shows a value in a handoff's notice as it is", async () => {
  toolServer.respond(() => ({ body: { code: "_a_" } }));
  const steps = [run("ticket", { saveAs: "t" }), { type: "handoff", reason: "Help", message: " **Case** {{t.code}}" }];
  const { customer } = await enter(steps, { tools: [tool("ticket", [], { method: "GET" })] });
  const { messages } = await customer.read();
  expect(messages.flatMap(({ parts }) => parts)).toContainEqual({
    type: "text",
    text: "**Case** _a_",
    literal: [9, 11],
  });
});

describe("a form that was filled in before its confirm card", () => {
  const fields = [
    { name: "name", label: "Name", type: "text" },
    { name: "pin", label: "PIN", type: "text", sensitive: true },
  ];
  const entered = { name: "Zulema", pin: "48151" };
  const gated = {
    tools: [tool("book", ["name", "pin"])],
    instructions: [
      gate("book", { type: "form", fields }),
      gate("book", { type: "confirm", message: "Book for {{name}}, {{pin}}?" }),
    ],
  };

  it("is not asked for again after a side question, and comes back filled in after anything else", async () => {
    const meanings = { "Is there parking?": reading({ sideQuestion: true }) };
    const { customer, first } = await enter([run("book", { input: { name: "Guest" } })], { ...gated, meanings });
    const confirm = (await customer.accept(first.card, entered)).card;
    const again = (await customer.say("Is there parking?")).card;
    expect(again).toMatchObject({ kind: "confirm", details: confirm?.details });
    const form = (await customer.say("Wait")).card;
    expect(form).toMatchObject({ kind: "form", value: entered });
    await customer.accept((await customer.accept(form, entered)).card);
    expect(sent()).toEqual([["/book", entered]]);
  });

  it("comes back filled in when the model tries the tool again, and only until it is answered", async () => {
    provider.script(({ last }) => (last.role === "user" ? calls("book", { pin: "(withheld)" }) : { text: "Done." }));
    const customer = await serve(gated);
    await customer.accept((await customer.say("Book")).card, entered);
    const form = (await customer.say("Is there parking?")).card;
    expect(form?.value).toEqual(entered);
    await customer.accept((await customer.accept(form, entered)).card);
    expect((await customer.say("Book")).card?.value).not.toHaveProperty("name");
  });

  it("has its sensitive answers masked there, and search finds none of them", async () => {
    const steps = [
      ask("born", { expect: "date", sensitive: true }),
      run("book", { input: { born: "{{born}}" } }),
      say("Your PIN is {{results.book.pin}}, born {{born | date}}"),
    ];
    toolServer.respond(({ body }) => ({ body }));
    const { customer } = await enter(steps, { ...gated, tools: [tool("book", ["name", "pin", "born"])] });
    const confirm = (await customer.accept((await customer.say("12 March 1957")).card, entered)).card;
    expect(confirm?.message).toBe("Book for Zulema, ••••?");
    expect(confirm?.details?.map(({ value }) => value)).toEqual(["Zulema", "••••", "••••"]);
    await customer.accept(confirm);
    expect(sent()).toEqual([["/book", { ...entered, born: "1957-03-12" }]]);
    const finds = async (q: string) =>
      JSON.stringify(await ok(api.get(`/conversations?q=${q}`))).includes(`${customer.conversationId}`);
    expect(await Promise.all(["Zulema", "48151", "1957"].map(finds))).toEqual([true, false, false]);
  });
});

describe("model calls after entry", () => {
  const book = tool("book", ["day"]);
  const question = (text: string) => ({ when: { question: text }, steps: [say(text)] });
  it.each([
    [
      "say, set, call, end",
      [say("a"), { type: "set", variable: "x", value: 1 }, { type: "call", procedure: "sub" }, { type: "end" }],
      [],
    ],
    ["handoff", [{ type: "handoff", reason: "Why" }], []],
    ["ask", [ask("name")], []],
    ["tell", [{ type: "tell", instruction: "Greet" }], ["respond"]],
    ["a mapped tool", [run("book", { input: { day: "Mon" } }), say("a")], []],
    ["a tool to fill in", [run("book"), say("a")], ["fill"]],
    ["a comparison", [when({ variable: "now", op: "exists" }, [say("a")])], []],
    ["questions", [{ type: "branch", cases: [question("A?"), question("B?")] }], ["decide"]],
    [
      "a question that a comparison makes moot",
      [when({ any: [{ question: "A?" }, { variable: "now", op: "exists" }] }, [say("a")])],
      [],
    ],
    ["a procedure that says nothing", [{ type: "set", variable: "x", value: 1 }], ["respond"]],
  ])("%s", async (_name, steps, expected) => {
    const meanings = { fill: json({ day: "Tue" }), decide: json({ answers: [false, true] }) };
    const { first } = await enter(steps, { tools: [book], procedures: [structured("sub", [say("b")], "")], meanings });
    expect(purposes()).toEqual(["respond", ...expected]);
    expect(first.text).not.toMatch(/^(Sorry|$)/);
    if (expected[0] === "decide") expect(first.text).toBe("B?");
    if (expected[0] === "fill") expect(sent()).toEqual([["/book", { day: "Tue" }]]);
  });

  it("are none for cards, mapped tools, comparisons, retries and exact text, and one at most for a reply", async () => {
    toolServer.respond(({ path, body }) =>
      path === "/days"
        ? { body: ["Mon", "Tue"] }
        : { status: JSON.stringify(body).includes("Mon") ? 409 : 200, body: { code: 7 } },
    );
    const { customer, first } = await enter(
      [
        run("days", { saveAs: "days" }),
        card({ type: "select", name: "day", options: { from: "days", value: "{{item}}", label: "{{item}}" } }),
        run("book", {
          saveAs: "booking",
          onError: [
            when({ variable: "error.status", op: "eq", value: "409" }, [
              say("Taken."),
              { type: "retry", variable: "day" },
            ]),
          ],
        }),
        say("Code  {{booking.code}}, *as is*.\n"),
        ask("age", { expect: "number" }),
        ask("name"),
        say("{{name}} is {{age | plus: 1}} next year"),
      ],
      {
        tools: [tool("days", [], { method: "GET" }), { ...book, bind: { day: "{{day}}" }, procedureOnly: true }],
        instructions: [gate("book", { type: "confirm" })],
      },
    );
    const again = await customer.accept((await customer.accept(first.card, "Mon")).card);
    expect(texts(again)).toEqual(["Taken."]);
    const booked = await customer.accept((await customer.accept(again.card, "Tue")).card);
    expect(booked.messageId).toBe(first.messageId);
    expect(texts(booked)).toEqual(["Code  7, *as is*.\n", "age?"]);
    await customer.say("41");
    expect(purposes()).toEqual(["respond"]);
    expect((await customer.say("{{age}}")).text).toBe("{{age}} is 42 next year");
    expect(purposes()).toEqual(["respond", "understand"]);
  });
});

describe("a customer who goes off script", () => {
  const steps = [
    ask("email", { expect: "email" }),
    card({ type: "confirm", message: "Use {{email}}?" }),
    ask("day"),
    run("book", { input: { email: "{{email}}" } }),
    ask("stars"),
    say("Bye {{email}} {{day}}"),
  ];
  const tools = [tool("book", ["email"]), tool("hours", [], { method: "GET" })];

  it("is handed off for a listed reason before anything else, or on asking", async () => {
    const handoff = { reasons: [{ name: "Emergency", when: "Chest pain", message: "Call 911." }] };
    const meanings = {
      "My chest hurts": reading({ handoffReason: "Emergency", wants: "cancel", answers: { email: "a@b.co" } }),
      "It hurts": reading({ handoffReason: "«émergency»" }),
      Human: reading({ wants: "person" }),
    };
    for (const [text, cause, notice] of [
      ["My chest hurts", "agent", "Call 911."],
      ["It hurts", "agent", "Call 911."],
      ["Human", "customer", "passing you"],
    ] as const) {
      const { customer } = await enter(steps, { tools, handoff, meanings });
      expect(texts(await customer.say(text))).toEqual([expect.stringContaining(notice)]);
      expect((await inbox(customer)).handoff?.cause).toBe(cause);
    }
  });

  it("is not handed off for a draft's reason that has no name yet", async () => {
    const { agentId } = (await enter([ask("name"), say("Hi {{name}}")])).customer;
    await ok(api.patch(`/agents/${agentId}`, { handoff: { reasons: [{ name: "", when: "" }] } }));
    const { token } = await ok(api.post<{ token: string }>(`/agents/${agentId}/test-visitors`));
    const tester = customerWith(server.url, token);
    provider.script(inOrder(start("main"), reading({ answers: { name: "Ana" } })));
    await tester.say("Start");
    expect(texts(await tester.say("I am Ana"))).toEqual(["Hi Ana"]);
  });

  it("answers ahead, corrects, and cannot go back past a write", async () => {
    const meanings = {
      Both: reading({ answers: { email: "a@b.co", day: "Mon", unknown: "x" } }),
      Oops: reading({ corrections: { email: "new@b.co" } }),
      Late: reading({ corrections: { email: "late@b.co" } }),
    };
    const { customer } = await enter(steps, { tools, meanings });
    expect((await customer.say("Both")).card?.message).toBe("Use a@b.co?");
    const corrected = await customer.say("Oops");
    expect(corrected.card?.message).toBe("Use new@b.co?");
    expect(texts(await customer.accept(corrected.card))).toEqual(["stars?"]);
    expect(texts(await customer.say("Late"))).toEqual([expect.stringContaining("already done"), "stars?"]);
    expect((await customer.say("five")).text).toBe("Bye new@b.co Mon");
    expect(sent()).toEqual([["/book", { email: "new@b.co" }]]);
  });

  it("gets a side answer, with lookups only, and then the same question or card", async () => {
    const { customer } = await enter(steps, { tools });
    const aside = [
      reading({ sideQuestion: true }),
      calls("book", { email: "x" }),
      start("main"),
      calls("hours"),
      { text: "At 9." },
    ];
    provider.script(inOrder(...aside, ...aside, reading()));
    expect(texts(await customer.say("When do you open?"))).toEqual(["At 9.", "email?"]);
    expect(provider.requests.at(-1)?.tools).toEqual(["hours", "hand_off"]);
    await customer.say("a@b.co");
    expect((await customer.say("And tomorrow?")).parts.slice(1)).toMatchObject([
      { text: "At 9." },
      { message: "Use a@b.co?", status: "pending" },
    ]);
    expect((await customer.say("yes")).text, "typed text never accepts").toContain("use the card above");
    expect(sent().map(([path]) => path)).toEqual(["/hours", "/hours"]);
  });

  it("switches procedure, is offered the first again, and can cancel it", async () => {
    const meanings = {
      Other: reading({ wants: "other_procedure", procedureId: "other" }),
      Sub: reading({ wants: "other_procedure", procedureId: "sub" }),
      Stop: reading({ wants: "cancel" }),
    };
    const procedures = [structured("other", [ask("x"), say("Other done.")]), structured("sub", [say("Secret")], "")];
    const { customer } = await enter([ask("name"), ask("day"), say("{{name}} {{day}}")], { procedures, meanings });
    await customer.say("Ana");
    expect(texts(await customer.say("Sub")).at(-1)).toBe("day?");
    expect(texts(await customer.say("Other"))).toEqual(["x?"]);
    expect(texts(await customer.say("anything"))).toEqual(["Other done.", "Shall we carry on with “main”?"]);
    expect(texts(await customer.say("Yes please"))).toEqual(["day?"]);
    expect((await customer.say("Stop")).text).toMatch(/^All right/);
    expect((await customer.say("Mon")).text).toBe("From the model.");
  });

  it("is heard out when a yes or a no to that offer comes with more", async () => {
    const meanings = {
      Other: reading({ wants: "other_procedure", procedureId: "other" }),
      "Yes, with a human": reading({ wants: "person" }),
    };
    for (const [reply, answer] of [
      ["Yes, with a human", "passing you"],
      ["No, my card is lost", "From the model."],
      ["No thanks", "All right"],
    ] as const) {
      const { customer } = await enter([ask("name")], { procedures: [structured("other", [say("Done.")])], meanings });
      await customer.say("Other");
      expect((await customer.say(reply)).text).toContain(answer);
    }
  });

  it("loses nothing by repeating an earlier answer", async () => {
    const meanings = { Again: reading({ corrections: { name: "Ana" }, answers: { city: "Lima" } }) };
    const { customer } = await enter([ask("name"), ask("day"), ask("city"), say("{{day}} {{city}}")], {
      values: { name: "Ana", day: "Mon" },
      meanings,
    });
    expect(texts(await customer.say("Again"))).toEqual(["Mon Lima"]);
  });

  it("cannot be shown a form that the model filled with what a limit stops", async () => {
    const form = card({ type: "form", fields: [{ name: "note", label: "Note", type: "text" }] });
    const { customer, first } = await enter([form, ask("day")], {
      limits: { prices: { enabled: true, action: "replace" } },
      meanings: { Wait: reading({ corrections: { note: "It costs $ 731" } }) },
    });
    await customer.accept(first.card, { note: "Hello" });
    const turn = await customer.say("Wait");
    expect(turn.card).toBeUndefined();
    expect(JSON.stringify(turn.parts)).not.toContain("$ 731");
  });

  it("is handed off after three failed tries, and an unreadable reading takes the words as they are", async () => {
    const { customer } = await enter([ask("age", { expect: "number" }), ask("email", { expect: "email" })], {
      meanings: { "I am 41": { text: "Hmm" } },
    });
    expect(texts(await customer.say("I am 41"))).toEqual(["email?"]);
    for (const wrong of ["one", "two"])
      expect(texts(await customer.say(wrong))).toEqual([expect.stringContaining("email address"), "email?"]);
    await customer.say("three");
    expect(await inbox(customer)).toMatchObject({ status: "waiting", handoff: { cause: "procedure" } });
  });

  it("does not answer a question with a message sent before it appeared", async () => {
    const thinking = hold();
    provider.script(
      inOrder(() => thinking.wait(start("main")), { text: "At 9." }, reading({ answers: { name: "Ana" } })),
    );
    const customer = await serve({ procedures: [structured("main", [ask("name"), say("Hi {{name}}")])] });
    const first = await customer.start("Start");
    await customer.say("When do you open?");
    thinking.release();
    await first.done();
    expect((await customer.settled()).messages.at(-1)?.parts).toEqual([{ type: "text", text: "At 9." }]);
    expect((await customer.say("Ana")).text).toBe("Hi Ana");
  });
});

describe("an identity check", () => {
  const identity = structured(
    "identity",
    [
      ask("code", { sensitive: true }),
      run("lookup", { saveAs: "account", onError: [{ type: "end" }] }),
      when(
        { variable: "code", op: "eq", value: "{{account.code}}" },
        [{ type: "set", variable: "owner", value: "{{account.id}}", keep: true }],
        [say("Wrong."), { type: "end", outcome: "failed" }],
      ),
    ],
    "",
  );
  const tools = [
    tool("lookup", [], { method: "GET", procedureOnly: true }),
    tool("refund", ["owner"], { bind: { owner: "{{owner}}" } }),
  ];
  const shop = { tools, procedures: [identity], variables: [{ name: "owner" }] };
  const steps = [{ type: "call", procedure: "identity" }, run("refund"), say("Refunded.")];

  it("that fails stops its caller, whatever the model or the page says", async () => {
    toolServer.respond(() => ({ body: { id: "u1", code: "right-code" } }));
    const { customer, first } = await enter(steps, {
      ...shop,
      values: { code: "guessed-code", owner: "u1", account: { code: "guessed-code" } },
    });
    expect(texts(first)).toEqual(["Wrong."]);
    provider.script(inOrder(start("identity"), calls("lookup"), calls("refund", { owner: "u1" }), { text: "No." }));
    await customer.say("Refund me", { variables: { owner: "u1" } });
    expect(sent()).toEqual([["/lookup", {}]]);
    expect(JSON.stringify(provider.requests.at(-1)?.body)).not.toContain("right-code");
    expect(JSON.stringify(await log(customer.agentId))).not.toContain("guessed-code");
  });

  it("whose lookup fails does not pass, and one that passes is kept", async () => {
    toolServer.respond(() => ({ status: 404 }));
    await enter(steps, { ...shop, values: { code: "x" } });
    expect(sent()).toHaveLength(1);

    toolServer.respond(() => ({ body: { id: "u1", code: "abc" } }));
    const { customer, first } = await enter(steps, { ...shop, values: { code: "ABC" } });
    expect(first.text).toBe("Refunded.");
    provider.script(inOrder(calls("refund"), { text: "Again." }));
    await customer.say("Again");
    expect(sent().slice(-2)).toEqual([
      ["/refund", { owner: "u1" }],
      ["/refund", { owner: "u1" }],
    ]);
  });

  it("cannot be replaced by a copy of the customer's answer", async () => {
    const copy = [
      ask("id"),
      when(
        { variable: "id", op: "exists" },
        [{ type: "set", variable: "owner", value: "{{id}}" }],
        [{ type: "call", procedure: "identity" }],
      ),
      run("refund"),
    ];
    const { customer } = await enter(copy, { ...shop, values: { id: "victim" } });
    expect(sent()).toEqual([]);
    expect((await inbox(customer)).status).toBe("waiting");
  });

  it("hands off on the third retry", async () => {
    const { customer } = await enter([ask("code"), say("Wrong."), { type: "retry", variable: "code" }]);
    for (const code of ["a", "b"]) expect(texts(await customer.say(code))).toEqual(["Wrong.", "code?"]);
    expect((await customer.say("c")).text).toContain("passing you");
  });
});

describe("a paused procedure", () => {
  const steps = [ask("name"), say("Old text"), { type: "call", procedure: "sub" }, run("book"), say("End")];
  const definition = { tools: [tool("book")], procedures: [structured("sub", [say("Sub")], "")] };

  it("keeps its steps, but takes its gates from the newest version", async () => {
    const { customer } = await enter(steps, definition);
    await republish(customer.agentId, {
      procedures: [structured("main", [say("New text")]), ...definition.procedures],
      instructions: [gate("book", { type: "confirm" })],
    });
    const turn = await customer.say("Ana");
    expect(texts(turn)).toEqual(["Old text", "Sub"]);
    expect(texts(await customer.reject(turn.card))).toEqual(["From the model."]);
    expect(sent()).toEqual([]);
  });

  it("expires after 24 hours, and the chat goes on", async () => {
    const { customer } = await enter(steps, definition);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 24.1 * 3_600_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect((await customer.say("Ana")).text).toBe("From the model.");
  });

  it.each([
    ["a deleted sub-procedure", { procedures: [structured("main", steps)] }, "The procedure “sub” no longer exists."],
    ["a changed tool", { tools: [tool("book", [], { method: "PUT" })] }, "I haven't done it"],
  ])("says so and hands off at %s", async (_name, patch, told) => {
    const { customer } = await enter(steps, definition);
    await republish(customer.agentId, patch);
    expect(texts(await customer.say("Ana")).at(-2)).toContain(told);
    expect((await inbox(customer)).status).toBe("waiting");
    expect(sent()).toEqual([]);
  });
});

it("stops a procedure at 200 steps between two inputs", async () => {
  const { customer, first } = await enter([
    ...Array(200).fill({ type: "set", variable: "x", value: 1 }),
    say("Too far"),
  ]);
  expect(first.text).not.toContain("Too far");
  expect((await inbox(customer)).notes[0]?.text).toContain("200 steps");
});

describe("a free procedure", () => {
  const bodiesIn = () =>
    provider.requests.map(({ system }) => [...system.matchAll(/BODY-(\w+)/g)].map(([, id]) => id).join());

  it("is in the prompt only while its task lasts, and opens what it names", async () => {
    const body = 'BODY-returns Use [tool id="refund"], [procedure id="sub"], [procedure id="gone"] for {{city}}.';
    const procedures = [
      free("returns", body),
      free("sub", "BODY-sub", { trigger: "" }),
      free("other", "BODY-other"),
      free("house", "BODY-house", { mode: "always" }),
      free("gone", "BODY-gone", { name: "Old policy", deletedAt: "2030-01-01T00:00:00Z" }),
    ];
    const script = [
      start("sub"),
      calls("refund"),
      start("returns"),
      calls("refund"),
      start("sub"),
      calls("end_procedure"),
      start("other"),
      calls("end_procedure"),
    ];
    provider.script(inOrder(...script, { text: "Done." }));
    const customer = await serve({
      procedures,
      variables: [{ name: "city" }],
      tools: [tool("refund", [], { procedureOnly: true })],
    });
    await customer.say("Hi", { variables: { city: '[tool id="refund"]' } });

    expect(bodiesIn()).toEqual([
      "house",
      "house",
      "house",
      "house,returns",
      "house,returns",
      "house,returns,sub",
      "house,returns",
      "house,other",
      "house",
    ]);
    expect(
      toolResults(provider.requests.at(-1))
        .map(({ status }) => status)
        .slice(0, 4),
    ).toEqual(["not_run", "not_run", "success", "success"]);
    expect(provider.requests[0]?.system).not.toMatch(/- (sub|gone) /);
    expect(provider.requests[3]?.system).toContain(
      'Use the tool refund, the procedure "sub" (start_procedure with id "sub"), (the procedure "Old policy" no longer exists) for [tool id="refund"].',
    );
    expect(sent()).toHaveLength(1);
  });

  it("asks again when it runs a structured one a second time, but not what another of them was told", async () => {
    const procedures = [
      free("returns", '[procedure id="who"] [procedure id="one"]'),
      structured("who", [ask("email"), say("Hi.")], ""),
      structured("one", [ask("email"), ask("order"), say("Returned {{order}}.")], ""),
    ];
    provider.script(
      inOrder(
        start("returns"),
        start("who", { email: "a" }),
        start("one", { order: "1" }),
        { text: "Anything else?" },
        start("one"),
      ),
    );
    const customer = await serve({ procedures });
    expect(texts(await customer.say("Order 1"))).toEqual(["Hi.", "Returned 1.", "Anything else?"]);
    expect(provider.requests[2]?.system).toContain("Carry on with the procedure that called for it");
    expect(texts(await customer.say("And another"))).toEqual(["order?"]);
  });

  it("brings the document that it names, and a reply shows the sources that it drew on", async () => {
    const customer = await serve();
    const path = `/agents/${customer.agentId}/documents`;
    const add = (title: string, text: string) => ok(api.post<{ id: string }>(path, { title, text }));
    const returns = await add("Returns", "Unopened boxes come back within thirty days. {{now}}");
    await add("Shipping", "Parcels reach the islands by ferry.");
    await expect
      .poll(async () => JSON.stringify((await api.get(path)).body), { timeout: 60_000 })
      .not.toContain('"processing"');
    await republish(customer.agentId, { procedures: [free("back", `Follow [kb id="${returns.id}"].`)] });

    provider.script(
      inOrder(
        start("back"),
        { text: "Unopened boxes: thirty days." },
        calls("search_knowledge", { query: "islands" }),
        { text: "Por barco." },
      ),
    );
    expect((await customer.say("Can I return it?")).parts.slice(1)).toEqual([
      { type: "source", id: returns.id, title: "Returns" },
    ]);
    expect(provider.requests[1]?.system).toMatch(/Follow the document "Returns".*within thirty days\. \{\{now\}\}/s);
    expect((await customer.say("¿Y a las islas?")).parts.slice(1)).toMatchObject([{ title: "Shipping" }]);
  });

  it("costs only its catalog line among 64 of the largest size", async () => {
    const procedures = Array.from({ length: 64 }, (_, index) =>
      free(`p${index}`, `BODY-p${index} `.padEnd(50_000, "word ")),
    );
    provider.script(inOrder({ text: "Hi." }, start("p40"), { text: "In." }));
    const customer = await serve({ procedures });
    await customer.say("Hi");
    await customer.say("I want p40");
    expect(bodiesIn()).toEqual(["", "", "p40"]);
    expect(provider.requests[0]?.system.length).toBeLessThan(4000);
  });
});
