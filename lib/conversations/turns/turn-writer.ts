import type { Locked } from "@/db/schema/conversations";
import { oweEmail } from "@/lib/conversations/email/email-replies";
import { handOff } from "@/lib/conversations/hand-off";
import type { ServingAgent } from "@/lib/conversations/serving-agent";
import { noteOutcomes, raiseApproval, settleIfOpen } from "@/lib/conversations/store/approvals";
import { raiseCard } from "@/lib/conversations/store/cards";
import { endingOf, noteEnding } from "@/lib/conversations/store/ending";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { findMessage, type MessageDraft, saveMessage } from "@/lib/conversations/store/messages";
import { oweDelivery } from "@/lib/conversations/store/outbox";
import { findHeld, forgetApproval } from "@/lib/engine/approvals/take-decision";
import { type EngineState, holderOf, readState, stateAfterHandoff } from "@/lib/engine/state";
import { speakersOf, type TurnTrace } from "@/lib/engine/trace";
import { Transcript } from "@/lib/engine/transcript";
import { newText, type Outcome, type TurnEvent } from "@/lib/engine/turn";
import { textOf, withPart } from "@/lib/protocol/parts";
import { maskCustomerMessage } from "@/lib/traces/mask-trace";
import { saveTrace } from "@/lib/traces/save-trace";
import { noteDecision } from "./note-decision";
import { markQueueEarly, nextTicket, type Reply, type Ticket } from "./queue";
import { reportTurn } from "./report-turn";
import type { TurnStream } from "./turn-stream";

/**
 * Stores and streams what one turn produces. Text is streamed as it comes and stored at the next tool or at the end;
 * everything else is stored before it is streamed, and only while the turn's epoch is still the conversation's.
 */
export class TurnWriter {
  readonly state: EngineState;
  readonly trace: TurnTrace;
  private readonly transcript: Transcript;

  constructor(
    private readonly ticket: Ticket,
    private readonly stream?: TurnStream,
  ) {
    this.state = readState(ticket.conversation.state);
    this.transcript = new Transcript(ticket.reply.parts);
    this.trace = this.transcript.trace;
  }

  private get reply(): Reply {
    const { reply } = this.ticket;
    const speakers = this.isSilent
      ? reply.speakers
      : speakersOf(this.trace.events, holderOf(this.state), reply.speakers);
    return { ...reply, parts: this.transcript.parts, speakers: speakers ?? null };
  }

  /** A decision made while the team has the conversation, which is recorded in the reply that asked for it. */
  private get isSilent(): boolean {
    return this.ticket.input.type === "decision" && this.ticket.input.silent;
  }

  private get unfinished() {
    return { ...this.reply, isAnswer: false };
  }

  private lock<Result>(work: (locked: Locked, isCurrent: boolean) => Promise<Result>): Promise<Result> {
    const { id, epoch } = this.ticket.conversation;
    return withConversation(byId(id), (locked) => work(locked, locked.row.epoch === epoch));
  }

  private saveState({ row }: Locked): void {
    // Otherwise a crash would leave the procedure that made the call in hand.
    row.state = this.isSilent ? stateAfterHandoff(this.state) : structuredClone(this.state);
    row.currentAgent = holderOf(this.state) ?? null;
  }

  private async save(locked: Locked, reply: MessageDraft): Promise<void> {
    this.saveState(locked);
    await saveMessage(locked, reply);
    if (this.ticket.input.type === "decision") await noteOutcomes(locked, reply);
  }

  /** False when the turn has been overtaken and must stop. */
  async write(event: TurnEvent, agent: Pick<ServingAgent, "id" | "version">): Promise<boolean> {
    if (event.type === "approval") return this.askTeam(event, agent);
    if (event.type === "tool-start") return this.startTool(event);
    if (event.type === "tool-end") return this.endTool(event);
    this.transcript.add(event);
    if (event.type === "source") this.stream?.part(event.part);
    if (event.type === "text") this.stream?.text(event.delta, event.literal, event.buttons);
    if (event.type === "text-end") this.stream?.endText();
    return true;
  }

  private async startTool(event: Extract<TurnEvent, { type: "tool-start" }>): Promise<boolean> {
    const { part } = event;
    const parts = withPart(this.reply.parts, part);
    const started = await this.lock(async (locked, isCurrent) => {
      if (isCurrent) await this.save(locked, { ...this.unfinished, parts });
      return isCurrent;
    });
    if (!started) {
      const call = this.reply.steps.flatMap((step) => step.calls).find(({ id }) => id === part.id);
      if (call) Object.assign(call, { result: undefined, args: undefined });
      return false;
    }
    this.transcript.add(event);
    this.stream?.part(part);
    return true;
  }

  private async askTeam(event: Extract<TurnEvent, { type: "approval" }>, agent: Pick<ServingAgent, "id" | "version">) {
    const { part, request } = event;
    const { id: agentId, version } = holderOf(this.state) ?? agent;
    const origin = { messageId: this.reply.id, agentId, version };
    const asked = await this.lock(async (locked, isCurrent) => {
      if (!isCurrent) return false;
      await this.save(locked, { ...this.unfinished, parts: withPart(this.reply.parts, part) });
      await raiseApproval(locked, origin, part, request);
      return true;
    });
    if (!asked) return false;
    this.transcript.add(event);
    this.stream?.part(part);
    return true;
  }

  /** What a tool did is a fact, so it is recorded even if the turn was overtaken meanwhile. */
  private async endTool(event: Extract<TurnEvent, { type: "tool-end" }>): Promise<boolean> {
    const { part, result } = event;
    this.transcript.add(event);
    const isCurrent = await this.lock(async (locked, isCurrent) => {
      if (isCurrent) return this.save(locked, this.unfinished).then(() => true);
      const stored = (await findMessage(locked, this.reply.id)) ?? this.unfinished;
      for (const call of stored.steps.flatMap((step) => step.calls)) if (call.id === part.id) call.result = result;
      const ended = { ...stored, parts: withPart(stored.parts, part) };
      await saveMessage(locked, ended);
      await noteOutcomes(locked, ended);
      return false;
    });
    this.stream?.part(part);
    // After a write with an unknown outcome, even an overtaken turn goes on to its handoff, so that the team hears of
    // it.
    return isCurrent || part.status === "unknown";
  }

  private async saveOutcome(locked: Locked, outcome: Outcome, agent: ServingAgent): Promise<void> {
    const { input, conversation } = this.ticket;
    if (input.type === "decision") {
      // Even after a failure, which would otherwise be tried again for ever.
      forgetApproval(this.state, input.approvalId);
      await noteOutcomes(locked, this.reply);
      await settleIfOpen(locked, input.approvalId);
      const held = findHeld(readState(conversation.state), input.approvalId);
      if (held) await noteDecision(locked, held, agent, input.silent);
    }
    if (this.reply.late) oweEmail(locked.row);
    if (outcome.type === "asked" || outcome.type === "paused") markQueueEarly(locked);
    this.transcript.end(outcome);
    if (outcome.type === "handoff") {
      this.saveState(locked);
      return handOff(locked, outcome, this.reply);
    }
    await this.save(locked, this.reply);
    // A decision's turn also runs while the team has the conversation, and must then send nothing.
    if (locked.row.status === "agent") {
      await oweDelivery(locked, this.reply, "agent");
      const { state, trace, ticket } = this;
      const reply = textOf(this.reply.parts);
      noteEnding(locked, endingOf({ outcome, history: ticket.history, reply, state, events: trace.events }));
    }
    if (outcome.type === "paused") await raiseCard(locked, this.reply.id, outcome.card, agent.version);
  }

  /** An overtaken turn adds nothing, but the team should read what the customer had already been sent. */
  private async saveOvertaken(locked: Locked, outcome: Outcome | undefined, holdsLease: boolean): Promise<void> {
    if (!holdsLease) return;
    if (this.stream?.isOpen && this.reply.parts.length > 0)
      await saveMessage(locked, { ...this.reply, isAnswer: outcome?.type === "finished" });
    if (outcome?.type === "handoff" && outcome.cause === "unknown_write") await handOff(locked, outcome);
  }

  private log(locked: Locked, version: number | null, outcome?: Outcome): Promise<void> {
    const { ticket, state, reply } = this;
    const { ms, events } = this.trace;
    const customerMessage = maskCustomerMessage(newText(ticket), readState(ticket.conversation.state), state);
    const { isSilent } = this;
    const hasAnswered = outcome && !isSilent && !events.some(({ type }) => type === "error");
    const text = hasAnswered ? textOf(reply.parts) : undefined;
    const trace = { messageId: reply.id, version, customerMessage, ms, events, isSilent, reply: text };
    return saveTrace(locked, trace, state);
  }

  /** Ends the turn and, in the same transaction, takes the next input or releases the lease. */
  async end(outcome: Outcome | undefined, agent: ServingAgent): Promise<Ticket | undefined> {
    const { version } = agent;
    const { saved, status, next } = await this.lock(async (locked, isCurrent) => {
      const holdsLease = locked.row.leaseId === this.ticket.conversation.leaseId;
      const saved = isCurrent ? outcome : undefined;
      await (saved ? this.saveOutcome(locked, saved, agent) : this.saveOvertaken(locked, outcome, holdsLease));
      if (saved || this.trace.events.length + this.reply.parts.length > 0) await this.log(locked, version, saved);
      return { saved, status: locked.row.status, next: holdsLease ? await nextTicket(locked) : undefined };
    });

    this.stream?.endText();
    if (saved?.type === "paused") this.stream?.part(saved.card);
    if (saved?.type === "handoff") this.stream?.text(saved.notice, saved.literal);
    this.stream?.finish(status);
    const { id: conversationId, agentId } = this.ticket.conversation;
    const { ms, events } = this.trace;
    reportTurn({ conversationId, agentId, version, outcome: saved?.type ?? "overtaken", ms }, events);
    return next;
  }
}
