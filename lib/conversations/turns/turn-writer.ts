import type { Locked } from "@/db/schema/conversations";
import { oweEmail } from "@/lib/conversations/email/email-replies";
import { handOff } from "@/lib/conversations/hand-off";
import { raiseCard } from "@/lib/conversations/store/cards";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { findMessage, type MessageDraft, saveMessage } from "@/lib/conversations/store/messages";
import { type EngineState, readState } from "@/lib/engine/state";
import type { TraceEvent } from "@/lib/engine/trace";
import { newText, type Outcome, type TurnEvent } from "@/lib/engine/turn";
import { type SourcePart, withPart } from "@/lib/protocol/parts";
import { maskCustomerMessage } from "@/lib/traces/mask-trace";
import { saveTrace } from "@/lib/traces/save-trace";
import { markQueueEarly, nextTicket, type Reply, type Ticket } from "./queue";
import { reportTurn } from "./report-turn";
import type { TurnStream } from "./turn-stream";

/**
 * Stores and streams what one turn produces. Text is streamed as it comes and stored at the next tool or at the end;
 * everything else is stored before it is streamed, and only while the turn's epoch is still the conversation's.
 */
export class TurnWriter {
  readonly state: EngineState;
  readonly reply: Reply;
  readonly trace: TraceEvent[] = [];
  private readonly startedAt = performance.now();
  private isWritingText = false;

  constructor(
    private readonly ticket: Ticket,
    private readonly stream?: TurnStream,
  ) {
    this.state = readState(ticket.conversation.state);
    this.reply = ticket.reply;
  }

  private get ms(): number {
    return Math.round(performance.now() - this.startedAt);
  }

  private get unfinished() {
    return { ...this.reply, isAnswer: false };
  }

  private lock<Result>(work: (locked: Locked, isCurrent: boolean) => Promise<Result>): Promise<Result> {
    const { id, epoch } = this.ticket.conversation;
    return withConversation(byId(id), (locked) => work(locked, locked.row.epoch === epoch));
  }

  private async save(locked: Locked, reply: MessageDraft): Promise<void> {
    locked.row.state = structuredClone(this.state);
    await saveMessage(locked, reply);
  }

  /** False when the turn has been overtaken and must stop. */
  async write(event: TurnEvent): Promise<boolean> {
    if (event.type === "tool-start") return this.startTool(event);
    if (event.type === "tool-end") return this.endTool(event);
    if (event.type === "trace") this.trace.push(event.event);
    else if (event.type === "source") this.addSource(event.part);
    else if (event.type === "text") this.appendText(event);
    else this.endText();
    return true;
  }

  private appendText({ delta, literal }: Extract<TurnEvent, { type: "text" }>): void {
    // The offsets count from the start of a part.
    if (literal) this.endText();
    const last = this.reply.parts.at(-1);
    if (this.isWritingText && last?.type === "text") last.text += delta;
    else this.reply.parts.push({ type: "text", text: delta, ...(literal && { literal }) });
    this.isWritingText = true;
    this.stream?.text(delta, literal);
  }

  private addSource(part: SourcePart): void {
    this.reply.parts = withPart(this.reply.parts, part);
    this.stream?.part(part);
  }

  private endText(): void {
    this.isWritingText = false;
    this.stream?.endText();
  }

  private async startTool({ part }: Extract<TurnEvent, { type: "tool-start" }>): Promise<boolean> {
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
    this.reply.parts = parts;
    this.stream?.part(part);
    return true;
  }

  /** What a tool did is a fact, so it is recorded even if the turn was overtaken meanwhile. */
  private async endTool({ part, result }: Extract<TurnEvent, { type: "tool-end" }>): Promise<boolean> {
    this.reply.parts = withPart(this.reply.parts, part);
    const isCurrent = await this.lock(async (locked, isCurrent) => {
      if (isCurrent) return this.save(locked, this.unfinished).then(() => true);
      const stored = (await findMessage(locked, this.reply.id)) ?? this.unfinished;
      for (const call of stored.steps.flatMap((step) => step.calls)) if (call.id === part.id) call.result = result;
      await saveMessage(locked, { ...stored, parts: withPart(stored.parts, part) });
      return false;
    });
    this.stream?.part(part);
    // An unknown outcome goes on to its handoff, which the team must hear of in any case.
    return isCurrent || part.status === "unknown";
  }

  private async saveOutcome(locked: Locked, outcome: Outcome, version: number | null): Promise<void> {
    if (this.reply.late) oweEmail(locked.row);
    if (outcome.type === "asked" || outcome.type === "paused") markQueueEarly(locked);
    if (outcome.type !== "paused" && outcome.type !== "handoff") return this.save(locked, this.reply);
    if (outcome.type === "paused") {
      await this.save(locked, { ...this.reply, parts: [...this.reply.parts, outcome.card] });
      return raiseCard(locked, this.reply.id, outcome.card, version);
    }
    this.trace.push({ type: "handoff", cause: outcome.cause, reason: outcome.reason });
    locked.row.state = structuredClone(this.state);
    await handOff(locked, outcome, this.reply);
  }

  /** An overtaken turn adds nothing, but the team should read what the customer had already been sent. */
  private async saveOvertaken(locked: Locked, outcome: Outcome | undefined, holdsLease: boolean): Promise<void> {
    if (!holdsLease) return;
    if (this.stream?.isOpen && this.reply.parts.length > 0)
      await saveMessage(locked, { ...this.reply, isAnswer: outcome?.type === "finished" });
    if (outcome?.type === "handoff" && outcome.cause === "unknown_write") await handOff(locked, outcome);
  }

  private log(locked: Locked, version: number | null): Promise<void> {
    const { ticket, state, reply, ms, trace: events } = this;
    const customerMessage = maskCustomerMessage(newText(ticket), readState(ticket.conversation.state), state);
    return saveTrace(locked, { messageId: reply.id, version, customerMessage, ms, events }, state);
  }

  /** Ends the turn and, in the same transaction, takes the next input or releases the lease. */
  async end(outcome: Outcome | undefined, version: number | null): Promise<Ticket | undefined> {
    const { saved, status, next } = await this.lock(async (locked, isCurrent) => {
      const holdsLease = locked.row.leaseId === this.ticket.conversation.leaseId;
      const saved = isCurrent ? outcome : undefined;
      await (saved ? this.saveOutcome(locked, saved, version) : this.saveOvertaken(locked, outcome, holdsLease));
      if (saved || this.trace.length + this.reply.parts.length > 0) await this.log(locked, version);
      return { saved, status: locked.row.status, next: holdsLease ? await nextTicket(locked) : undefined };
    });

    this.endText();
    if (saved?.type === "paused") this.stream?.part(saved.card);
    if (saved?.type === "handoff") this.stream?.text(saved.notice, saved.literal);
    this.stream?.finish(status);
    const { id: conversationId, agentId } = this.ticket.conversation;
    reportTurn({ conversationId, agentId, version, outcome: saved?.type ?? "overtaken", ms: this.ms }, this.trace);
    return next;
  }
}
