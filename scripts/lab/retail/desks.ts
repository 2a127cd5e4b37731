import { isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import type { HttpTool } from "@/lib/definition/schema/tool";
import type { Model } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import { connect } from "@/lib/model/connect";
import type { ProviderConfig } from "@/lib/model/provider-config";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import type { ActionPart, CardValue, MessagePart } from "@/lib/protocol/parts";
import { answerCard } from "@/lib/test-cases/play/answer-card";
import { Rehearsal } from "@/lib/test-cases/play/rehearsal";
import { createToolRunner } from "@/lib/tools/create-tool-runner";
import { describePart } from "../eval/trial";

/** What a customer sees of a reply. */
export type Seen = { parts: MessagePart[]; card?: ActionPart; isHandedOff: boolean };

/** Whoever serves the customer. An answer that is undefined, or that the card does not take, rejects it. */
export type Desk = { say(text: string): Promise<Seen>; answer(card: ActionPart, value?: CardValue): Promise<Seen> };

/** The same desk, adding a line to `lines` for each thing that either side does. */
export function transcribed(desk: Desk, lines: string[]): Desk {
  async function noted(input: string, reply: Promise<Seen>) {
    lines.push(`customer: ${input}`);
    const seen = await reply;
    lines.push(`agent: ${seen.parts.flatMap(describePart).join(" ")}${seen.isHandedOff ? " [handed off]" : ""}`);
    return seen;
  }
  return {
    say: (text) => noted(JSON.stringify(text), desk.say(text)),
    answer: (card, value) => noted(`at "${card.message}", ${JSON.stringify(value) ?? "no"}`, desk.answer(card, value)),
  };
}

const runTool = createToolRunner({ loadSecrets: async () => [] });
const signal = new AbortController().signal;

/** The engine that serves customers, with real tools and no database. */
export function cauceDesk(definition: Definition, model: Model): Desk {
  const knowledge = { search: async () => [], read: async () => undefined, prices: async () => [] };
  const stage = { definition, model, knowledge, signal, usage: { inputTokens: 0, outputTokens: 0 } };
  const chat = new Rehearsal(stage, { pageVariables: {} }, runTool);
  const seen = ({ parts }: Pick<Seen, "parts">) => ({ parts, card: chat.card, isHandedOff: chat.isHandedOff });
  return {
    say: (text) => chat.say(text, new Date()).then(seen),
    answer(pending, value) {
      const accepted = answerCard(pending, { status: "accepted", value });
      const isTaken = value !== undefined && accepted.problems.length === 0;
      const { card } = isTaken ? accepted : answerCard(pending, { status: "rejected" });
      return chat.answer(card, new Date()).then(seen);
    },
  };
}

const MAX_STEPS = 30;
const TRANSFER = {
  name: "transfer_to_human_agents",
  description: "Passes the conversation to a person.",
  parameters: { type: "object" as const, properties: { summary: { type: "string" } }, required: ["summary"] },
};

/** A plain tool loop: the policy is the whole prompt, and every call goes straight to the shop. */
export function bareDesk(
  definition: Definition,
  provider: ProviderConfig,
  system: string,
  shopTools: HttpTool[],
): Desk {
  const history: HistoryMessage[] = [];
  const tools = [
    ...shopTools.map(({ id, description, parameters }) => ({ name: id, description, parameters })),
    TRANSFER,
  ];

  async function say(text: string): Promise<Seen> {
    const parts: MessagePart[] = [];
    const steps: ModelStep[] = [];
    history.push({ role: "user", text });
    while (steps.length < MAX_STEPS && steps.at(-1)?.calls.length !== 0) {
      const sofar = steps.length > 0 ? [...history, { role: "assistant" as const, steps }] : history;
      const { step } = await connect(provider).complete({ system, history: sofar, tools, signal });
      steps.push(step);
      if (step.text) parts.push({ type: "text", text: step.text });
      for (const call of step.calls) {
        if (call.tool === TRANSFER.name) return { parts, isHandedOff: true };
        const tool = shopTools.find(({ id }) => id === call.tool);
        const args = isFields(call.input) ? call.input : {};
        const scope = { ...buildScope({ definition, now: new Date() }), args };
        const result = tool && (await runTool({ tool, args, scope, idempotencyKey: call.id }));
        call.result = result ?? { status: "not_run", message: "There is no such tool." };
        if (result)
          parts.push({ type: "tool_call", id: call.id, tool: call.tool, label: call.tool, status: result.status });
      }
    }
    history.push({ role: "assistant", steps });
    return { parts, isHandedOff: false };
  }
  return { say, answer: () => Promise.reject(new Error("A bare prompt shows no cards.")) };
}
