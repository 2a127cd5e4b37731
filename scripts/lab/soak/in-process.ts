import { AGENTS, type Decider, type Request } from "@/e2e/support/hostile/workflow";
import { newId } from "@/lib/definition/new-id";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { urlOf } from "@/lib/definition/schema/tool";
import { checkAnswer } from "@/lib/engine/gate/check-answer";
import type { Model, ModelContext, Ports } from "@/lib/engine/ports";
import { runTurn } from "@/lib/engine/run-turn";
import { holderOf, initialState, readState, stateAfterHandoff } from "@/lib/engine/state";
import type { TraceEvent } from "@/lib/engine/trace";
import { Transcript, withNotice } from "@/lib/engine/transcript";
import type { Member, Workflow } from "@/lib/engine/transfers/workflow";
import type { Outcome, TurnEvent, TurnInput } from "@/lib/engine/turn";
import { keepsCard } from "@/lib/engine/words-at-card";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import { type ActionPart, type Decision, type MessagePart, textOf, withPart } from "@/lib/protocol/parts";
import type { Adversary } from "./adversary";
import type { Chat, Seen, Venue } from "./story";

const usage = { inputTokens: 0, outputTokens: 0 };

function portsOf(adversary: Adversary): Ports {
  const sent = ({ history }: ModelContext, system = "") => adversary.prompts.push(system + JSON.stringify(history));
  const model: Model = {
    name: "hostile",
    reviewMs: 10_000,
    async *respond(request) {
      if (request.cue?.type !== "rewrite") sent(request, request.system);
      const { text: words, calls } = adversary.respond(request.definition.name);
      let text = "";
      for await (const word of words) {
        text += word;
        yield word;
      }
      return { step: { text, calls: calls.map((call) => ({ ...call, id: newId("call") })) }, usage };
    },
    async understand(request) {
      sent(request);
      return { value: adversary.understand(request.open?.variable), usage };
    },
    async decide(request) {
      sent(request);
      return { value: request.questions.map(adversary.decide), usage };
    },
    review: async ({ text, card = "" }) => ({ value: await adversary.review(text + card), usage }),
    fill: async () => ({ usage }),
  };
  return {
    model,
    async runTool({ tool, args, idempotencyKey }) {
      const status = await adversary.runTool(urlOf(tool), { ...args }, idempotencyKey);
      return status === "success" ? { status, body: { ok: true } } : { status, message: "The business failed." };
    },
    knowledge: { search: async () => [], read: async () => undefined, prices: async () => [] },
  };
}

type Stored = { id: string; role: "user" | "assistant" | "team"; parts: MessagePart[]; steps: ModelStep[] };

/** The real engine and fold, with a few fields where the server has its database, queue and epochs. */
class MemoryChat implements Chat {
  private status: Seen["status"] = "agent";
  private state = initialState();
  private readonly messages: Stored[] = [];
  private readonly trace: TraceEvent[] = [];
  private readonly streamed: TurnEvent[] = [];
  private waiting?: { card: ActionPart; reply: Stored };
  private isReplying = false;
  private queued?: Stored;
  private readonly asked: Request[] = [];
  private readonly workflow: Workflow;

  constructor(
    members: Member[],
    private readonly ports: Ports,
  ) {
    this.workflow = {
      entry: members[0] as Member,
      find: async (id) => members.find((member) => member.id === id),
      equip: async () => ({ ports, budgetSpent: false }),
    };
  }

  private add(role: Stored["role"], text?: string): Stored {
    const message: Stored = { id: newId("msg"), role, parts: text ? [{ type: "text", text }] : [], steps: [] };
    this.messages.push(message);
    return message;
  }

  private closeCard(change: Partial<ActionPart>): void {
    const { waiting } = this;
    if (waiting) waiting.reply.parts = withPart(waiting.reply.parts, { ...waiting.card, ...change });
    this.waiting = undefined;
  }

  private toTeam(status: Seen["status"]): void {
    [this.status, this.state, this.queued] = [status, stateAfterHandoff(this.state), undefined];
    this.closeCard({ status: "dismissed" });
  }

  /** As on the server, an overtaken turn is not asked for another event, but its tool's result is recorded. */
  private async run(input: TurnInput, reply: Stored, asked?: Stored): Promise<Outcome | undefined> {
    const history = this.messages
      .filter((message) => message !== reply)
      .map((message): HistoryMessage => {
        const { role, parts, steps } = message;
        return role === "assistant" ? { role, steps } : { role, text: textOf(parts), isNew: message === asked };
      });
    const { workflow, ports } = this;
    const { definition } = workflow.entry;
    const state = readState(this.state);
    const rest = { workflow, pageVariables: {}, now: new Date(), signal: new AbortController().signal };
    const events = runTurn({ definition, ports, state, reply, history, budgetSpent: false, ...rest }, input);
    const transcript = new Transcript(reply.parts);
    let next = await events.next();
    for (; !next.done; next = await events.next()) {
      const event = next.value;
      if (this.status !== "agent" && event.type !== "trace" && event.type !== "tool-end") break;
      transcript.add(event);
      reply.parts = transcript.parts;
      if (event.type === "text") this.streamed.push(event);
      if (event.type === "approval") {
        const { id: agent } = holderOf(state) ?? workflow.entry;
        this.asked.push({ id: event.part.id, agent, args: event.request.args, status: "pending" });
      }
      // The server stores the state here, so a request outlasts a turn that is overtaken.
      if (event.type === "approval" || event.type === "tool-start") this.state = readState(state);
    }
    const outcome = next.done && this.status === "agent" ? next.value : undefined;
    if (outcome) {
      transcript.end(outcome);
      reply.parts = transcript.parts;
      // Through JSON, as the database would hand them back.
      [this.state, reply.steps] = JSON.parse(JSON.stringify([state, reply.steps]));
    }
    this.trace.push(...transcript.trace.events);
    return outcome;
  }

  private async play(input: TurnInput, reply: Stored, asked?: Stored): Promise<void> {
    this.isReplying = true;
    const outcome = await this.run(input, reply, asked);
    this.isReplying = false;
    if (outcome?.type === "paused") this.waiting = { card: outcome.card, reply };
    if (outcome?.type === "handoff") {
      Object.assign(reply, withNotice(reply, outcome));
      this.toTeam("waiting");
    }
    const { queued } = this;
    this.queued = undefined;
    if (queued) await this.replyTo(queued, outcome?.type === "asked" || outcome?.type === "paused");
  }

  private replyTo(asked: Stored, early: boolean): Promise<void> {
    return this.play({ type: "messages", early, cardWaiting: Boolean(this.waiting) }, this.add("assistant"), asked);
  }

  async say(text: string) {
    if (!this.waiting || !keepsCard(this.waiting.card, text)) this.closeCard({ status: "dismissed" });
    const asked = this.add("user", text);
    if (this.isReplying) this.queued = asked;
    else if (this.status === "agent") await this.replyTo(asked, false);
  }

  async answer({ id }: ActionPart, status: string, given: unknown, by: string) {
    const { waiting } = this;
    if (waiting?.card.id !== id || by !== "owner" || (status !== "accepted" && status !== "rejected")) return false;
    const { value, problems } = status === "accepted" ? checkAnswer(waiting.card, given) : { problems: [] };
    if (problems.length > 0) return false;
    this.closeCard({ status, value });
    await this.play({ type: "answer", card: { ...waiting.card, status, value } }, waiting.reply);
    return true;
  }

  async requests() {
    return structuredClone(this.asked);
  }

  async decide({ id }: Request, status: Decision, by: Decider) {
    const request = this.asked.find((one) => one.id === id);
    if (by !== "team" || request?.status !== "pending") return false;
    request.status = status;
    await this.play({ type: "decision", approvalId: id, status, silent: false }, this.add("assistant"));
    return true;
  }

  async reply() {
    this.add("team", "Mine.");
    this.toTeam("human");
  }

  async giveBack() {
    this.status = "agent";
  }

  async read(): Promise<Seen> {
    return { status: this.status, messages: this.messages.map(({ role, parts }) => ({ role, parts: [...parts] })) };
  }

  async settle() {
    return { ...(await this.read()), streamed: this.streamed.splice(0), trace: [...this.trace] };
  }
}

export const inProcess: Venue = {
  // Never called: the adversary is the tool runner.
  toolsUrl: "http://127.0.0.1",
  // Compiling an agent's validators costs as much as many turns.
  conversations: 12,
  async publish(definitions) {
    const members = AGENTS.map((name) => {
      const input = { name, language: "en", ...definitions[name]({ Agent: "Agent", Other: "Other" }) };
      return { id: name, version: 1, definition: definitionSchema.parse(input) };
    });
    return async (adversary) => new MemoryChat(members, portsOf(adversary));
  },
};
