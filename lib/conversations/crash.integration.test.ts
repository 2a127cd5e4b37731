import { expect, it } from "vitest";
import { startRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold } from "@/e2e/support/definitions";
import { startServer } from "@/e2e/support/server";
import { textOf } from "@/lib/protocol/parts";

const { server, provider, toolServer, tool, serve, inbox } = await startRig((env) => startServer({ env }));

it("survives a killed process: what was acknowledged stays, a card still works, and nobody is left waiting", async () => {
  const [writing, paying] = [hold(), hold()];
  toolServer.respond(({ path }) => (path === "/pay" ? paying.wait({}) : { body: {} }));
  provider.script(({ last }) => {
    if (last.content === "think") return writing.wait({ text: "Too late." });
    if (last.content === "pay" || last.content === "book") return calls(last.content);
    return { text: "Answered." };
  });
  const answered = await serve({
    tools: [tool("pay", [], { label: "Pay", timeoutMs: 120_000 }), tool("book")],
    instructions: [gate("book", { type: "confirm", message: "Book at {{now}}?" })],
  });
  const another = () => newCustomer(server.url, answered.agentId);
  const [atCard, midReply, midWrite] = await Promise.all([another(), another(), another()]);

  const { card } = await atCard.say("book");
  const cut = [await midReply.start("think"), await midWrite.start("pay")].map((turn) =>
    turn.done().catch(() => "cut"),
  );
  await Promise.all([writing.reached, paying.reached]);
  await midReply.say("Still there?");
  await answered.say("hello");
  await server.restart();
  expect(await Promise.all(cut)).toEqual(["cut", "cut"]);

  expect((await answered.read()).messages.map(({ parts }) => textOf(parts))).toEqual(["hello", "Answered."]);
  expect((await atCard.read()).messages[1]?.parts).toEqual([card]);
  expect((await atCard.accept(card)).text).toBe("Answered.");

  const apologised = await midReply.settled();
  expect(apologised.status).toBe("waiting");
  expect(apologised.messages.map(({ parts }) => textOf(parts))).toEqual([
    "think",
    expect.stringMatching(/^Sorry/),
    "Still there?",
  ]);
  expect((await midWrite.settled()).messages[1]?.parts).toMatchObject([
    { status: "unknown" },
    { text: expect.stringContaining("couldn't confirm") },
  ]);
  expect((await inbox(midWrite)).notes).toMatchObject([{ text: expect.stringContaining("“Pay”") }]);
  expect(toolServer.requests.map(({ path }) => path)).toEqual(["/pay", "/book"]);
});
