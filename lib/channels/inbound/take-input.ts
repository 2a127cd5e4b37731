import { and, desc, eq, gt, isNull, or, sql } from "drizzle-orm";
import { inSeconds } from "@/db/columns";
import { cards, type Locked, messages, type QueuedInput } from "@/db/schema/conversations";
import { outbox } from "@/db/schema/outbox";
import type { Input, Voice } from "@/lib/channels/kind";
import { isWithTeam, reachTeam } from "@/lib/channels/reach-team";
import { customerLanguage, type Line, withChat } from "@/lib/channels/with-chat";
import { takeAnswer } from "@/lib/conversations/answer-card";
import { claimFiles } from "@/lib/conversations/attachments/claim-files";
import { partsOf } from "@/lib/conversations/message-content";
import { takeMessage, type Written } from "@/lib/conversations/receive-message";
import { recordSatisfaction } from "@/lib/conversations/satisfaction";
import { addNote, saveMessage } from "@/lib/conversations/store/messages";
import { addToOutbox, oweDelivery } from "@/lib/conversations/store/outbox";
import { setStatus } from "@/lib/conversations/store/set-status";
import { stopReplyClock } from "@/lib/conversations/teams/first-reply";
import { starterFor } from "@/lib/definition/appearance";
import { newId } from "@/lib/definition/new-id";
import { texts, textsIn } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { MAX_MESSAGE_LENGTH } from "@/lib/protocol/conversation";
import type { Upload } from "@/lib/protocol/files";
import { textOf } from "@/lib/protocol/parts";
import type { Heard } from "./hear-voice-note";

const DOUBLE_TAP_SECONDS = 60;

/** As much of a refused message as the team gets. */
export const keptOf = (text = "") => text.slice(0, 100_000).toWellFormed();

/** `messageId` is the id that it gets in the transcript. */
export type Arrival = Line & { messageId: string; receivedAt: Date };

type InputOf<Type extends Input["type"]> = Extract<Input, { type: Type }>;

const idsOf = (files: Upload[] = []) => files.map(({ id }) => id);

/** Not if it was already said since this arrived: three stickers in a row get one apology. */
async function say(locked: Locked, { receivedAt }: Arrival, text: string): Promise<void> {
  if (isWithTeam(locked)) return;
  const { conversationId, role, createdAt, parts } = messages;
  const saidSince = await locked.tx
    .select({ parts })
    .from(messages)
    .where(and(eq(conversationId, locked.row.id), eq(role, "assistant"), gt(createdAt, receivedAt)));
  if (saidSince.some((said) => textOf(said.parts) === text)) return;
  const message = { id: newId("msg"), role: "assistant" as const, parts: partsOf(text, []), isAnswer: false };
  await saveMessage(locked, message);
  await oweDelivery(locked, message, "channel");
}

/** Whether the last message of that origin had yet to leave when this arrived. If so, this answers nothing in it. */
async function isEarly({ tx, row }: Locked, { receivedAt }: Arrival, origin: "agent" | "channel"): Promise<boolean> {
  const { status, attemptedAt } = outbox;
  const isUnsent = and(or(eq(status, "held"), eq(status, "queued")), isNull(outbox.leaseUntil));
  const [last] = await tx
    .select({ early: sql<boolean | null>`${or(isUnsent, gt(attemptedAt, receivedAt))}` })
    .from(outbox)
    .where(and(eq(outbox.conversationId, row.id), eq(outbox.origin, origin)))
    .orderBy(desc(outbox.place), desc(outbox.piece))
    .limit(1);
  return last?.early === true;
}

/** Puts the customer's words in the transcript, and asks nothing of the agent. */
export async function takeAside(locked: Locked, message: Written): Promise<undefined> {
  const { id, text, fileIds, transcribed } = message;
  if (!text.trim() && fileIds.length === 0) return;
  if (isWithTeam(locked)) return void (await takeMessage(locked, message));
  const parts = partsOf(text, await claimFiles(locked, "customer", fileIds), { transcribed });
  await saveMessage(locked, { id, role: "user", parts });
}

export async function takeTeamReply(locked: Locked, messageId: string, input: InputOf<"team">): Promise<undefined> {
  await setStatus(locked, "human");
  const parts = partsOf(input.text, await claimFiles(locked, "team", idsOf(input.files)));
  if (parts.length > 0) await saveMessage(locked, { id: messageId, role: "team", parts });
  locked.row.snoozedUntil = null;
  await stopReplyClock(locked);
}

async function takeTap(locked: Locked, arrival: Arrival, { cardId, status, value, text }: InputOf<"answer">) {
  const { tx, row } = locked;
  const taken = row.pendingCardId === cardId && (await takeAnswer(locked, { actionId: cardId, status, value }));
  if (taken) return taken.queued;
  const isSame = and(eq(cards.id, cardId), eq(cards.conversationId, row.id), eq(cards.status, status));
  if (await tx.$count(cards, and(isSame, gt(cards.decidedAt, inSeconds(-DOUBLE_TAP_SECONDS))))) return undefined;
  await takeAside(locked, { id: arrival.messageId, text: text ?? "", fileIds: [] });
  await say(locked, arrival, textsIn(customerLanguage(locked, arrival.host)).channels.toCustomer.cardClosed);
  return undefined;
}

async function take(
  locked: Locked,
  arrival: Arrival,
  input: Input,
  recording?: Upload,
): Promise<QueuedInput | undefined> {
  const { messageId: id, host } = arrival;
  const withFiles = (files?: Upload[]) =>
    recording ? { id, fileIds: [recording.id], transcribed: true } : { id, fileIds: idsOf(files) };
  if (input.type === "team") return takeTeamReply(locked, id, input);
  if (input.type === "aside") return takeAside(locked, { ...withFiles(input.uploads), text: input.text ?? "" });
  if (input.type === "note") return void (await addNote(locked, input.text));
  if (input.type === "satisfaction") return void (await recordSatisfaction(locked, input.rating));
  if (input.type === "answer") return takeTap(locked, arrival, input);
  if (!host.agent && !isWithTeam(locked)) throw new AppError("not_found", texts.conversations.notPublished);
  if (input.type === "start") {
    const starter = host.agent && starterFor(host.agent.definition, input.procedure);
    if (!starter) throw new AppError("invalid_request", texts.conversations.cannotStart);
    return takeMessage(locked, { id, text: starter.label, fileIds: [], starts: starter.procedure });
  }
  const { text, folded, files, early } = input;
  const queued = await takeMessage(locked, { ...withFiles(files), text: keptOf(text), folded, early });
  if (text.length <= MAX_MESSAGE_LENGTH) return queued;
  await reachTeam(locked, host, texts.channels.notProcessed, texts.channels.tooLong({ max: MAX_MESSAGE_LENGTH }));
  return undefined;
}

/** Acts on one input, and returns what to queue for the agent. An `AppError` is a refusal, which the team hears of. */
export async function takeInput(locked: Locked, arrival: Arrival, event: unknown, heard: Heard) {
  const { input: read, refusals, recording, unheard } = heard;
  const given =
    read.type === "message"
      ? { ...read, early: await isEarly(locked, arrival, "agent"), ahead: await isEarly(locked, arrival, "channel") }
      : read;
  const { kind, host } = arrival;
  const spoken: (string | object)[] = [];
  const voice: Voice = { say: (text) => void spoken.push(text), send: (payload) => void spoken.push(payload) };
  const input = await withChat(
    locked,
    arrival,
    (chat) => kind.interpret?.(given, event, Object.assign(chat, voice)) ?? given,
  );

  const language = customerLanguage(locked, host);
  const isEmpty = input.type === "message" && !input.text.trim() && !input.files?.length;
  const queued = isEmpty ? undefined : await take(locked, arrival, input, recording);
  if (unheard) await addNote(locked, texts.channels.voice.notTranscribed({ why: unheard })[host.language]);
  for (const why of refusals) await addNote(locked, texts.channels.fileRefused({ why })[host.language]);
  const [why] = refusals;
  if (why) spoken.push(texts.channels.toCustomer.fileRefused({ why })[language]);
  else if (isEmpty && spoken.length === 0) spoken.push(textsIn(language).channels.toCustomer.empty);

  for (const one of isWithTeam(locked) ? [] : spoken)
    await (typeof one === "string"
      ? say(locked, arrival, one)
      : addToOutbox(locked, { origin: "channel", payload: one }));
  return queued;
}
