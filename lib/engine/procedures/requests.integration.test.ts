import { describe, expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, inOrder } from "@/e2e/support/definitions";
import { purposeOf, reading } from "@/e2e/support/readings";
import { ask, card, free, run, say, start, structured, texts } from "@/e2e/support/steps";

const { provider, toolServer, tool, serve, republish } = await startChatRig();

const together = (...starts: ReturnType<typeof start>[]) => ({ calls: starts.flatMap((reply) => reply.calls) });
const sent = () => toolServer.requests.map(({ path, body }) => [path, body]);

const cancel = structured("cancel", [
  ask("order", { expect: "number" }),
  run("cancel_order", { input: { order: "{{order}}" } }),
  say("Cancelled {{order}}."),
]);
const move = structured("move", [ask("zip", { expect: "number" }), say("Moved to {{zip}}.")]);
const shop = {
  procedures: [cancel, move],
  tools: [tool("cancel_order", ["order"])],
  instructions: [gate("cancel_order", { type: "confirm", message: "Cancel {{order}}?" })],
};

describe("several requests", () => {
  it.each([
    ["en", "I'll take these one at a time: “cancel”, then “move”.", "Now for “move”."],
    ["es", "Vamos por partes: primero «cancel», después «move».", "Ahora vamos con «move»."],
    ["pt", "Vamos por partes: primeiro “cancel”, depois “move”.", "Agora vamos para “move”."],
  ])("are announced and done in order with one model call, in %s", async (language, announced, next) => {
    provider.script(inOrder(together(start("cancel", { order: 1001 }), start("move", { zip: 8015 }))));
    const customer = await serve({ ...shop, language });
    const first = await customer.say("1001, 08015");
    expect(texts(first)).toEqual([announced]);
    expect(texts(await customer.accept(first.card))).toEqual(["Cancelled 1001.", next, "Moved to 08015."]);
    expect(provider.requests).toHaveLength(1);
  });

  it("may be one procedure twice, and declining the first leaves the second its card", async () => {
    const orders = [1, 1, 2, 2].map((order) => start("cancel", { order }));
    provider.script(inOrder(together(...orders), { text: "Left as it is." }));
    const customer = await serve(shop);
    const second = await customer.reject((await customer.say("Cancel 1 and 2")).card);
    expect(second.card?.message).toBe("Cancel 2?");
    expect(texts(await customer.accept(second.card))).toEqual(["Cancelled 2."]);
    expect(sent()).toEqual([["/cancel_order", { order: "2" }]]);
  });

  it("are joined by one added midway, which costs no try and outlasts a cancellation", async () => {
    const later = [{ procedureId: "move", values: [{ variable: "zip", value: 28001 }] }, { procedureId: "cancel" }];
    provider.script(inOrder(start("cancel"), reading({ later }), reading({ wants: "cancel" })));
    const customer = await serve(shop);
    await customer.say("Cancel");
    expect(texts(await customer.say("I also moved to 28001"))).toEqual([
      "Noted: after this, I'll get to “move”.",
      "order?",
    ]);
    expect(texts(await customer.say("Leave it"))).toEqual([
      "All right, we'll leave that one.",
      "Now for “move”.",
      "Moved to 28001.",
    ]);
  });

  it("may be free procedures, which take their turn when the model ends the one before", async () => {
    provider.script(
      inOrder(
        together(start("a"), start("b")),
        { text: "Which one?" },
        calls("end_procedure", {}, "Fine."),
        {},
        { text: "About b." },
      ),
    );
    const customer = await serve({ procedures: [free("a", "BODY-a"), free("b", "BODY-b")] });
    expect(texts(await customer.say("a and b"))).toEqual([expect.stringContaining("“a”, then “b”"), "Which one?"]);
    expect(texts(await customer.say("That"))).toEqual(["Fine.", "Now for “b”.", "About b."]);
    expect(provider.requests.map(({ system }) => /BODY-(\w)/.exec(system)?.[1]).join("")).toBe("aab");
  });

  it("say so when one was deleted while it waited", async () => {
    provider.script(inOrder(together(start("move"), start("cancel"))));
    const customer = await serve(shop);
    await customer.say("Both");
    await republish(customer.agentId, { procedures: [move] });
    expect(texts(await customer.say("5"))).toEqual(["Moved to 5.", "The procedure “cancel” no longer exists."]);
  });
});

describe("an identity check", () => {
  const check = (...first: object[]) =>
    structured(
      "who",
      [
        ...first,
        run("find", { input: { email: "{{email}}" }, saveAs: "account", onError: [say("Unknown."), { type: "end" }] }),
        { type: "set", variable: "owner", value: "{{account.id}}", keep: true },
      ],
      "",
    );
  const email = ask("email", { expect: "email" });
  const guarded = (id: string) => structured(id, [{ type: "call", procedure: "who" }, say(`${id} {{account.id}}`)]);
  function serveWith(who: object, ...others: object[]) {
    toolServer.respond(({ body }) =>
      JSON.stringify(body).includes("bad") ? { status: 404 } : { body: { id: JSON.stringify(body).slice(10, 13) } },
    );
    return serve({ procedures: [who, guarded("a"), guarded("b"), ...others], tools: [tool("find", ["email"])] });
  }

  it("holds for the conversation, for steps and for free procedures, until another person is named", async () => {
    provider.script(
      inOrder(
        together(start("a"), start("b")),
        start("help"),
        start("who"),
        { text: "Go on." },
        start("a", { email: "bob@x.co" }),
      ),
    );
    const customer = await serveWith(check(email), free("help", '[procedure id="who"]'));
    await customer.say("a and b");
    expect(texts(await customer.say("ana@x.co"))).toEqual(["a ana", "Now for “b”.", "b ana"]);
    expect(texts(await customer.say("Help"))).toEqual(["Go on."]);
    expect(sent()).toHaveLength(1);
    expect(texts(await customer.say("a for bob@x.co"))).toEqual(["a bob"]);
    expect(provider.requests.map(purposeOf)).not.toContain("understand");
  });

  it("does not hold once failed", async () => {
    provider.script(inOrder(together(start("a"), start("b"))));
    const customer = await serveWith(check(email));
    await customer.say("a and b");
    expect(texts(await customer.say("bad@x.co"))).toEqual(["Unknown.", "Now for “b”.", "email?"]);
  });

  it.each([
    ["always asks", [{ ...email, alwaysAsk: true }]],
    ["asks for a confirmation", [email, card({ type: "confirm" })]],
  ])("runs again if it %s", async (_name, steps) => {
    provider.script(inOrder(together(start("a"), start("b"))));
    const customer = await serveWith(check(...steps));
    await customer.say("a and b");
    const answered = await customer.say("ana@x.co");
    expect(texts(answered.card ? await customer.accept(answered.card) : answered).at(-1)).toBe("email?");
  });
});
