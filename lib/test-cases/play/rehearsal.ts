import { setImmediate } from "node:timers/promises";
import { newId } from "@/lib/definition/new-id";
import type { Values } from "@/lib/definition/template/render";
import type { RunTool } from "@/lib/engine/ports";
import type { Reply } from "@/lib/engine/report";
import { runTurn } from "@/lib/engine/run-turn";
import { initialState, readState, stateAfterHandoff } from "@/lib/engine/state";
import type { Outcome, Running, TurnInput } from "@/lib/engine/turn";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import { type ActionPart, withPart } from "@/lib/protocol/parts";
import { type Stage, spend } from "./stage";

type Visitor = { user?: Values; pageVariables: Values };

async function collect(running: Running<Outcome>, stage: Stage): Promise<Reply & { outcome: Outcome }> {
  const reply: Reply = { parts: [], events: [] };
  let isWriting = false;
  while (true) {
    const { done, value } = await running.next();
    if (done) return { ...reply, outcome: value };
    const last = reply.parts.at(-1);
    if (value.type === "trace") {
      reply.events.push(value.event);
      if (value.event.type === "model") spend(stage.usage, value.event);
    } else if (value.type === "text-end") isWriting = false;
    else if (value.type !== "text") reply.parts = withPart(reply.parts, value.part);
    else if (isWriting && last?.type === "text") last.text += value.delta;
    else {
      reply.parts.push({ type: "text", text: value.delta });
      isWriting = true;
    }
  }
}

/** A conversation held in memory: the engine that serves customers, with nothing stored, sent or notified. */
export class Rehearsal {
  state = initialState();
  /** The messages before the reply in hand. */
  history: HistoryMessage[] = [];
  /** The card that waits for an answer. */
  card?: ActionPart;
  isHandedOff = false;
  private reply = { id: "", steps: [] as ModelStep[] };

  constructor(
    private readonly stage: Stage,
    private readonly visitor: Visitor,
    private readonly runTool: RunTool,
  ) {}

  /** Everything so far, as the model sees it. */
  get messages(): HistoryMessage[] {
    const earlier = this.history.map((message) => ("text" in message ? { ...message, isNew: false } : message));
    return this.reply.id ? [...earlier, { role: "assistant", steps: this.reply.steps }] : earlier;
  }

  /** Writing dismisses the waiting card, as it does in a chat. */
  say(text: string, now: Date): Promise<Reply> {
    return this.replyTo([...this.messages, { role: "user", text, isNew: true }], now);
  }

  /** Starts a reply to the new messages that end `history`. `early` ones came before the open card or question. */
  replyTo(history: HistoryMessage[], now: Date, early = false): Promise<Reply> {
    this.history = history;
    this.reply = { id: newId("msg"), steps: [] };
    return this.play({ type: "messages", early, cardWaiting: early && this.card !== undefined }, now);
  }

  /** The card as the customer left it, with its answer already checked. */
  answer(card: ActionPart, now: Date): Promise<Reply> {
    this.history = this.messages.slice(0, -1);
    return this.play({ type: "answer", card }, now);
  }

  private async play(input: TurnInput, now: Date): Promise<Reply> {
    const { definition, model, knowledge, signal } = this.stage;
    // Basic mode never waits for anything, and would keep the process from its customers.
    await setImmediate(undefined, { signal });
    const { state, history, reply, runTool } = this;
    const turn = {
      definition,
      state,
      history,
      replyId: reply.id,
      steps: reply.steps,
      budgetSpent: false as const,
      now,
      signal,
    };
    const running = runTurn({ ...turn, ...this.visitor, ports: { model, knowledge, runTool } }, input);
    const { parts, events, outcome } = await collect(running, this.stage);

    this.card = outcome.type === "paused" ? outcome.card : undefined;
    if (this.card) parts.push(this.card);
    this.isHandedOff = outcome.type === "handoff";
    if (outcome.type === "handoff") {
      parts.push({ type: "text", text: outcome.notice });
      reply.steps.push({ text: outcome.notice, calls: [] });
      events.push({ type: "handoff", cause: outcome.cause, reason: outcome.reason });
    }
    // Through JSON, as the database would hand it back.
    this.state = (this.isHandedOff ? stateAfterHandoff : readState)(JSON.parse(JSON.stringify(state)));
    return { parts, events };
  }
}
