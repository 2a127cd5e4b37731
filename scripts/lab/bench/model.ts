import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { listen } from "@/e2e/support/http";
import { chunk, SCRIPTED_USAGE } from "@/e2e/support/provider";

export const REPLY =
  "Your order left our warehouse this morning and should reach you on Thursday between nine and one. " +
  "If nobody is home, the courier will try again the next day. Is there anything else that I can help with?";

const event = (data: object) => `data: ${JSON.stringify(data)}\n\n`;
const ending = (reason: string) =>
  `${event(chunk({}, reason))}${event({ choices: [], usage: SCRIPTED_USAGE })}data: [DONE]\n\n`;
const tokens = REPLY.split(/(?<= )/).map((content) => event(chunk({ content })));

/** Awaited before each token. */
type Pace = (token: number) => Promise<unknown> | undefined;

/** A provider that neither reads nor keeps requests, since it shares the processor with what is being measured. */
export async function startModel() {
  const script: { pace?: Pace; enterNext?: string } = {};

  async function answer(response: ServerResponse) {
    const { pace, enterNext: id } = script;
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (id) {
      script.enterNext = undefined;
      const call = { index: 0, id: "call", function: { name: "start_procedure", arguments: JSON.stringify({ id }) } };
      return response.end(event(chunk({ tool_calls: [call] })) + ending("tool_calls"));
    }
    for (const [index, token] of tokens.entries()) {
      if (pace) await pace(index);
      response.write(token);
    }
    return response.end(ending("stop"));
  }

  const server = await listen((request, response) => void once(request.resume(), "end").then(() => answer(response)));
  const env = { OPENAI_BASE_URL: `${server.url}/v1`, OPENAI_API_KEY: "scripted", CAUCE_MODEL: "scripted" };
  return { env, script, close: server.close };
}
