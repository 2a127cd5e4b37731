import type { Away, ChatRequest, Contact, ConversationStatus, Message, Rating } from "@/lib/protocol/conversation";
import type { Upload } from "@/lib/protocol/files";
import { type MessagePart, startIn, textOf } from "@/lib/protocol/parts";
import { asChatError, type ChatError } from "./http";
import type { Session } from "./session";
import { applyChunk, type Draft, localMessage, transcript } from "./transcript";
import { startTurn } from "./turn";
import type { CardAnswer, ChatMessage, ThreadState } from "./types";
import { createTyping } from "./typing";
import { withUploads } from "./upload";
import { watch } from "./watch";

export type Thread = ReturnType<typeof createThread>;

// Not `randomUUID`, which pages served over plain HTTP lack.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const isWithTeam = (status: ConversationStatus) => status === "waiting" || status === "human";

/** One conversation: what the server has stored, what this tab is sending, and what it is being streamed. */
export function createThread(session: Session, conversationId: string | undefined, changed: () => void) {
  let stored = new Map<string, Message>();
  let outbox: ChatMessage[] = [];
  let drafts: Draft[] = [];
  let status: ConversationStatus = "agent";
  let replying = false;
  let loading = Boolean(conversationId);
  let sendError: ChatError | undefined;
  let syncError: ChatError | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let stopWatching: (() => void) | undefined;
  let closed = false;
  let away: Away | undefined;
  let contact: Contact | undefined;
  let satisfaction: ThreadState["satisfaction"];
  const handoffId = newId();

  const post = (path: string, body: object, method = "POST") =>
    session.fetch(`/conversations/${conversationId}/${path}`, { method, body });

  // The query and the fragment can hold secrets, so they do not leave the page.
  const host = () => ({
    conversationId,
    variables: session.options.variables,
    page: globalThis.location?.href.split(/[?#]/)[0],
  });

  const typing = createTyping(() => post("typing", {}), changed);

  function sync() {
    stopWatching?.();
    if (!conversationId || closed) return;
    stopWatching = watch(session, conversationId, {
      onSnapshot(conversation) {
        ({ status, replying, away, contact, satisfaction } = conversation);
        stored = new Map(conversation.messages.map((message) => [message.id, message]));
        outbox = outbox.filter(({ id }) => !stored.has(id));
        drafts = drafts.filter(({ ended }) => !ended);
        loading = false;
        // Resend after a lost connection recovers. The browser's `online` event does not fire when it was the server
        // that was down.
        if (syncError && !sendError?.status) resend();
        syncError = undefined;
        changed();
      },
      onEvent({ event, data }) {
        if (event === "message") stored.set(data.id, data);
        if (event === "status") ({ status, replying, away, contact, satisfaction } = data);
        if (event === "typing" || (event === "message" && data.role === "team")) typing.show(event === "typing");
        changed();
      },
      onError(error) {
        syncError = error;
        if (error.status === 404) startOver();
        changed();
      },
    });
  }

  /** The conversation is gone, or was another customer's. What was never sent stays, for a new one. */
  function startOver() {
    stopWatching?.();
    stored.clear();
    outbox = outbox.filter(({ progress }) => progress);
    drafts = [];
    conversationId = syncError = away = contact = satisfaction = undefined;
    loading = replying = false;
    status = "agent";
  }

  function run(body: ChatRequest, draft: Draft) {
    let messageId: string;
    drafts.push(draft);
    changed();
    return startTurn(
      session,
      body,
      (chunk) => {
        if (chunk.type === "start") {
          messageId = chunk.messageId;
          const isNew = !conversationId;
          ({ conversationId } = chunk.messageMetadata);
          if (isNew) sync();
        }
        if (chunk.type === "data-status") status = chunk.data.status ?? status;
        const parts = applyChunk(draft.parts, chunk);
        // Take the message's id only once it has a part, because a reply with no parts is never stored.
        if (parts !== draft.parts) Object.assign(draft, { id: messageId, parts });
        changed();
      },
      () => {
        draft.ended = true;
        sync();
        changed();
      },
    );
  }

  /** One at a time, each once the last is stored: that keeps their order and puts them in one conversation. */
  function deliver({ id, parts }: ChatMessage) {
    const mark = (progress: ChatMessage["progress"]) => {
      outbox = outbox.map((message) => (message.id === id ? { ...message, progress } : message));
      changed();
    };
    mark("sending");
    queue = queue.then(async () => {
      const fileIds = parts.flatMap((part) => (part.type === "file" ? part.id : []));
      const procedure = startIn(parts);
      const input = procedure ? { start: { id, procedure } } : { message: { id, text: textOf(parts), fileIds } };
      try {
        await run({ ...host(), ...input }, { after: id, parts: [] });
        mark(undefined);
      } catch (error) {
        sendError = asChatError(error);
        mark("failed");
      }
    });
  }

  function resend() {
    // A procedure that the server refused would be refused for ever, and none of the customer's words are in it.
    if (sendError?.status === 400)
      outbox = outbox.filter(({ parts, progress }) => progress !== "failed" || !startIn(parts));
    for (const message of outbox) if (message.progress === "failed") deliver(message);
  }

  function add(parts: MessagePart[]) {
    resend();
    const message = localMessage(newId(), "user", parts);
    outbox.push(message);
    deliver(message);
  }

  function getState(): ThreadState {
    const messages = transcript(stored, outbox, drafts);
    return {
      conversationId,
      status,
      messages,
      loading,
      away,
      contact,
      satisfaction,
      teamTyping: typing.isShown(),
      replying: !isWithTeam(status) && (replying || drafts.some(({ ended }) => !ended)),
      error: messages.some(({ progress }) => progress === "failed") ? sendError : syncError,
    };
  }

  return {
    getState,
    sync,
    resend,
    send(text: string, uploads: Upload[] = []) {
      const files = uploads.map((upload): MessagePart => ({ type: "file", ...upload, url: "" }));
      add(text ? [{ type: "text", text }, ...files] : files);
    },
    start: (starts: string, text: string) => add([{ type: "text", text, starts }]),
    /** After the messages already written, so that the team gets them in the same conversation. */
    askForPerson() {
      const asked = queue.then(async () => {
        const body = { ...host(), id: handoffId };
        ({ conversationId, status } = await session.json<ThreadState>("/handoffs", { body }));
        sync();
        changed();
      });
      queue = asked.catch(() => {});
      return asked;
    },
    async leaveEmail(email: string | null) {
      await post("email", { email }, "PUT");
      sync();
    },
    typing() {
      if (isWithTeam(status)) typing.type();
    },
    /** If this is lost, the customer is at worst emailed what they have already read. */
    markSeen() {
      const position = getState().messages.findLast(({ role, late }) => role === "team" || late)?.position;
      if (position) post("seen", { position }).catch(() => {});
    },
    async answer(answer: CardAnswer) {
      const actionResponse = await withUploads(session, answer);
      // The stream will bring only what follows the card, so the parts before it are taken now.
      const asking = getState().messages.find(({ parts }) =>
        parts.some((part) => part.type === "action" && part.id === actionResponse.actionId),
      );
      await run({ conversationId: conversationId ?? "", actionResponse }, { parts: asking?.parts ?? [] });
    },
    async rate(messageId: string, rating: Rating | null) {
      await post(`ratings/${encodeURIComponent(messageId)}`, { rating }, "PUT");
      const message = stored.get(messageId);
      if (message) stored.set(messageId, { ...message, rating: rating ?? undefined });
      changed();
    },
    async rateConversation(answer: Rating) {
      await post("satisfaction", { satisfaction: answer }, "PUT");
      sync();
    },
    close() {
      closed = true;
      stopWatching?.();
    },
  };
}
