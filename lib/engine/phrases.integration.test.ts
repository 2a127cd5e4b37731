import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate } from "@/e2e/support/definitions";
import { packs } from "@/lib/language/languages";

const { provider, tool, serve, inbox } = await startChatRig();
const { es, en, pt } = packs;

it("tells the customer of a failure in their language, and the team in the agent's", async () => {
  provider.script(() => ({ text: "Sure." }));
  const customer = await serve({ language: "es" });
  await customer.say("Can you help me with my order?");
  await customer.say("ana@example.com");
  provider.script(() => ({ status: 400 }));
  expect((await customer.say("ok")).text).toBe(en.phrases.customer.apology);
  expect((await inbox(customer)).notes[0]?.text).toContain(es.phrases.team.failure);
});

it("answers a false claim in the customer's language, and leaves the admin's message as written", async () => {
  provider.script(() => ({ text: "Pronto, seu pedido foi cancelado." }));
  const agent = { language: "es", tools: [tool("cancelar_pedido")] };
  const asking = "Olá, quero cancelar meu pedido";
  const told = await (await serve({ ...agent, limits: { claims: { enabled: true, action: "replace" } } })).say(asking);
  expect(told.text).toBe(
    `Não fiz esse cancelamento e não tenho registro de que exista. ${pt.phrases.customer.afterTruth}`,
  );

  const claims = { enabled: true, action: "replace", message: "No se hizo." };
  expect((await (await serve({ ...agent, limits: { claims } })).say(asking)).text).toBe("No se hizo.");
});

it("words a card's buttons in the customer's language when it is not the agent's", async () => {
  provider.script(() => calls("anular"));
  const agent = { language: "es", tools: [tool("anular")], instructions: [gate("anular", { type: "confirm" })] };
  expect((await (await serve(agent)).say("I want to cancel")).card?.labels).toContain("Yes");
  expect((await (await serve(agent)).say("Quiero anularlo")).card).not.toHaveProperty("labels");
});
