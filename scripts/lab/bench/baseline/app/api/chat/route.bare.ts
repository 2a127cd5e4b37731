import { createOpenAI } from "@ai-sdk/openai";
import { type ModelMessage, streamText } from "ai";

const model = createOpenAI().chat("scripted");

/** What Cauce is measured against: the SDK's stream, with nothing checked or stored. */
export async function POST(request: Request) {
  const { messages } = (await request.json()) as { messages: ModelMessage[] };
  return streamText({ model, system: process.env.SYSTEM_PROMPT, messages }).toUIMessageStreamResponse();
}
