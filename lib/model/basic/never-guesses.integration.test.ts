import { describe, expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { card, run, say, texts } from "@/e2e/support/steps";

const { toolServer, tool, serve } = await startChatRig({ OPENAI_BASE_URL: "", OPENAI_API_KEY: "", CAUCE_MODEL: "" });

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const shops = {
  es: {
    triggers: ["Devolver un pedido", "Cambiar mi dirección"],
    questions: ["¿Cuál es el código de tu compra?", "¿Qué pedido?", "¿Cuál es el motivo?", "¿Qué día lo recogemos?"],
    both: "Quiero devolver un pedido y cambiar mi dirección",
    also: "también quiero cambiar mi dirección",
    code: "mi codigo es ABC123.",
    noCode: ["no lo tengo", "hola"],
    second: "la segunda",
    other: "Mejor el otro pedido",
    newCode: "perdón, el código es XYZ789",
    asides: ["cuanto tarda el reembolso", "¿para qué lo necesitas?", "es muy caro?"],
    cancels: ["mejor no, gracias", "ya no quiero", "no, olvídalo"],
    doubtful: "me equivoqué de pedido",
    reason: "Llegó con la pantalla rota",
    yes: "sip",
    day: "pasado manana",
  },
  en: {
    triggers: ["Return an order", "Change my address"],
    questions: ["What is your purchase code?", "Which order?", "What is the reason?", "Which day shall we collect it?"],
    both: "I want to return an order and change my address",
    also: "I also need to change my address",
    code: "it's ABC123, thanks",
    noCode: ["I don't have it", "hello"],
    second: "the last one",
    other: "actually the other order",
    newCode: "sorry, the code is XYZ789",
    asides: ["how long does a refund take", "why do you need that", "is it free?"],
    cancels: ["no, never mind", "forget it, thanks", "actually cancel"],
    doubtful: "wrong order",
    reason: "The screen came cracked",
    yes: "yup",
    day: "day after tomorrow",
  },
  pt: {
    triggers: ["Devolver um pedido", "Mudar meu endereço"],
    questions: ["Qual é o código da sua compra?", "Qual pedido?", "Qual é o motivo?", "Em que dia vamos buscar?"],
    both: "Quero devolver um pedido e mudar meu endereço",
    also: "também quero mudar meu endereço",
    code: "meu código é ABC123!",
    noCode: ["não tenho", "oi"],
    second: "a segunda",
    other: "melhor o outro pedido",
    newCode: "desculpa, o código é XYZ789",
    asides: ["quanto demora o reembolso", "pra que você precisa disso", "é grátis?"],
    cancels: ["melhor não, obrigado", "não quero mais", "não, esquece"],
    doubtful: "errei o pedido",
    reason: "Chegou com a tela quebrada",
    yes: "aham",
    day: "depois de amanha",
  },
};

describe.each(Object.entries(shops))("basic mode in %s", (language, said) => {
  const [askCode, askOrder, askReason, askDay] = said.questions;
  const options = ["1001", "1002"].map((value) => ({ value, label: `#${value}` }));
  const input = { code: "{{code}}", order: "{{order}}", reason: "{{reason}}", day: "{{day}}" };
  const steps = [
    { type: "ask", variable: "code", question: askCode },
    { type: "ask", variable: "order", question: askOrder, options },
    { type: "ask", variable: "reason", question: askReason },
    { type: "ask", variable: "day", question: askDay, expect: "date" },
    card({ type: "confirm", message: "{{code}} {{order}} {{reason}}" }),
    run("return", { input }),
    say("Returned."),
  ];
  const procedures = [steps, [say("Moved.")]].map((steps, index) => {
    const name = said.triggers[index];
    return { name, trigger: name, type: "structured", steps };
  });

  async function after(...messages: string[]) {
    const customer = await serve({
      language,
      timeZone: "UTC",
      procedures,
      tools: [tool("return", Object.keys(input))],
    });
    for (const text of messages) await customer.say(text);
    return { ...customer, reply: async (text: string) => texts(await customer.say(text)) };
  }
  const atReason = () => after(said.triggers[0] ?? "", said.code, said.second);

  it("sends the shop only what was meant as an answer", async () => {
    const { reply, say, accept } = await after(said.both);
    for (const text of said.noCode) expect(await reply(text), text).toEqual([expect.any(String), askCode]);
    await reply(said.code);
    await reply(said.second);
    for (const text of said.asides) expect(await reply(text), text).toEqual([expect.any(String), askReason]);
    expect(await reply(said.reason)).toEqual([askDay]);
    const day = inDays(2);
    const { card } = await say(said.day);
    expect(texts(await accept(card))).toEqual(["Returned.", expect.stringContaining(said.triggers[1] ?? ""), "Moved."]);
    expect(toolServer.requests.map(({ body }) => body)).toEqual([
      // Midnight may pass during the test.
      { code: "ABC123", order: "1002", reason: said.reason, day: expect.toBeOneOf([day, inDays(2)]) },
    ]);
  });

  it("applies a correction typed at a free-text question or at a card", async () => {
    const { reply, say } = await atReason();
    expect((await reply(said.newCode))[0]).toBe(askOrder);
    await reply("#1001");
    expect(await reply(said.other)).toEqual([askReason]);
    await reply(said.reason);
    expect((await say(said.day)).card?.message).toBe(`XYZ789 1002 ${said.reason}`);
    expect(await reply(said.other)).toEqual([askReason]);
    await reply(said.reason);
    expect((await say(said.day)).card?.message).toBe(`XYZ789 1001 ${said.reason}`);
  });

  it("asks whether doubtful words are the answer, and queues a request that is added", async () => {
    const { reply } = await atReason();
    expect(await reply(said.also)).toEqual([expect.stringContaining(said.triggers[1] ?? ""), askReason]);
    expect(await reply(said.doubtful)).toEqual([expect.stringContaining(said.doubtful)]);
    expect((await reply("no"))[0]).toBe(askOrder);
    await reply("#1001");
    await reply(said.doubtful);
    expect(await reply(said.yes)).toEqual([askDay]);
  });

  it("stops at a cancellation", async () => {
    const { reply } = await after();
    for (const text of said.cancels) {
      for (const earlier of [said.triggers[0] ?? "", "ABC123", "#1001"]) await reply(earlier);
      expect(await reply(text), text).toEqual([expect.stringMatching(/^(De acuerdo|All right|Tudo bem)/)]);
    }
  });
});
