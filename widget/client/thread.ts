import type { ActionResponse, ChatRequest, ConversationStatus, Message, Rating } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import { asChatError, type ChatError } from "./http";
import type { Session } from "./session";
import { applyChunk, type Draft, localMessage, transcript } from "./transcript";
import { startTurn } from "./turn";
import type { ChatMessage, ThreadState } from "./types";
import { watch } from "./watch";

export type Thread = ReturnType<typeof createThread>;

// Not `randomUUID`, which pages served over plain HTTP lack.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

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

  function sync() {
    stopWatching?.();
    if (!conversationId || closed) return;
    stopWatching = watch(session, conversationId, {
      onSnapshot(conversation) {
        ({ status, replying } = conversation);
        stored = new Map(conversation.messages.map((message) => [message.id, message]));
        outbox = outbox.filter(({ id }) => !stored.has(id));
        drafts = drafts.filter(({ ended }) => !ended);
        loading = false;
        syncError = undefined;
        changed();
      },
      onEvent({ event, data }) {
        if (event === "message") stored.set(data.id, data);
        if (event === "status") ({ status, replying } = data);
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
    conversationId = syncError = undefined;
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
        // A stream with no parts names a message that will never exist.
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
      const body = { conversationId, message: { id, text: textOf(parts) }, variables: session.options.variables };
      try {
        await run(body, { after: id, parts: [] });
        mark(undefined);
      } catch (error) {
        sendError = asChatError(error);
        mark("failed");
      }
    });
  }

  function resend() {
    for (const message of outbox) if (message.progress === "failed") deliver(message);
  }

  function getState(): ThreadState {
    const messages = transcript(stored, outbox, drafts);
    const withTeam = status === "waiting" || status === "human";
    return {
      conversationId,
      status,
      messages,
      loading,
      replying: !withTeam && (replying || drafts.some(({ ended }) => !ended)),
      error: messages.some(({ progress }) => progress === "failed") ? sendError : syncError,
    };
  }

  return {
    getState,
    sync,
    resend,
    send(text: string) {
      resend();
      const message = localMessage(newId(), "user", [{ type: "text", text }]);
      outbox.push(message);
      deliver(message);
    },
    async answer(actionResponse: ActionResponse) {
      // The stream will bring only what follows the card, so the parts before it are taken now.
      const asking = getState().messages.find(({ parts }) =>
        parts.some((part) => part.type === "action" && part.id === actionResponse.actionId),
      );
      await run({ conversationId: conversationId ?? "", actionResponse }, { parts: asking?.parts ?? [] });
    },
    async rate(messageId: string, rating: Rating | null) {
      const path = `/conversations/${conversationId}/ratings/${encodeURIComponent(messageId)}`;
      await session.fetch(path, { method: "PUT", body: { rating } });
      const message = stored.get(messageId);
      if (message) stored.set(messageId, { ...message, rating: rating ?? undefined });
      changed();
    },
    close() {
      closed = true;
      stopWatching?.();
    },
  };
}
