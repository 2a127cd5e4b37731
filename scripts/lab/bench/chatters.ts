import { randomUUID } from "node:crypto";
import { Agent, request } from "undici";
import { newCustomer } from "@/e2e/support/customer";
import { REPLY } from "./model";

const QUESTION = "Hello, could you tell me where my order is and when it will arrive?";

// Lighter than fetch, whose cost would be taken from the server's share of the processor.
const dispatcher = new Agent({ keepAliveTimeout: 60_000 });

export type Timing = { firstSentence: number; whole: number };

/** Someone in one conversation. A turn that does not finish throws. */
export type Chatter = { turn(): Promise<Timing> };

async function timeTurn(url: string, body: object, headers = {}): Promise<Timing & { stream: string }> {
  const started = performance.now();
  const response = await request(url, {
    dispatcher,
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  let stream = "";
  let firstSentence = 0;
  for await (const bytes of response.body) {
    stream += bytes;
    if (!firstSentence && stream.includes("one.")) firstSentence = performance.now() - started;
  }
  if (!stream.includes("with?") || !stream.includes('"type":"finish"')) throw new Error(`A turn failed: ${stream}`);
  return { firstSentence, whole: performance.now() - started, stream };
}

export async function cauceChatter(url: string, agentId: string) {
  const headers = { authorization: `Bearer ${(await newCustomer(url, agentId)).token}` };
  let conversationId: string | undefined;
  return {
    async turn(): Promise<Timing> {
      const message = { id: randomUUID(), text: QUESTION };
      const { stream, ...timing } = await timeTurn(`${url}/api/v1/chat`, { conversationId, message }, headers);
      conversationId ??= /"conversationId":"(\w+)"/.exec(stream)?.[1];
      return timing;
    },
    /** Connects as an idle widget does. */
    async follow() {
      const events = `${url}/api/v1/chat/conversations/${conversationId}/events`;
      const { statusCode, body } = await request(events, { dispatcher, headers });
      if (statusCode !== 200) throw new Error(`The live feed answered ${statusCode}.`);
      body.on("error", () => {}).resume();
      return { isOpen: () => !body.destroyed, close: () => body.destroy() };
    },
  };
}

/** The baseline stores nothing, so its browser sends the history. */
export function baselineChatter(url: string): Chatter {
  const messages: object[] = [];
  return {
    async turn() {
      messages.push({ role: "user", content: QUESTION });
      const { stream: _, ...timing } = await timeTurn(`${url}/api/chat`, { messages });
      messages.push({ role: "assistant", content: REPLY });
      return timing;
    },
  };
}

export async function withHistory<One extends Chatter>(chatter: One, messages = 20): Promise<One> {
  for (let sent = 0; sent < messages; sent += 2) await chatter.turn();
  return chatter;
}
