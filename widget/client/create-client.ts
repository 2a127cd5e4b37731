import type { ConversationSummary, PageVariables, Rating } from "@/lib/protocol/conversation";
import type { Upload } from "@/lib/protocol/files";
import { forgetEveryone, memoryKey } from "../shared/memory";
import { listConversations, watchElsewhere } from "./elsewhere";
import { asChatError, type ChatError } from "./http";
import { createSession, type Session } from "./session";
import { createThread, type Thread } from "./thread";
import type { CardAnswer, ChatState, ClientOptions } from "./types";
import { upload } from "./upload";

export type Client = ReturnType<typeof createClient>;

const repliesIn = ({ messages }: Pick<ChatState, "messages">) => messages.filter(({ role }) => role !== "user").length;

/** The chat with no interface. It asks nothing of the server until there is a conversation to show or start. */
export function createClient(options: ClientOptions) {
  const { agentId } = options;
  const listeners = new Set<(state: ChatState) => void>();
  const lifetime = new AbortController();
  let session: Session;
  let thread: Thread;
  let state: ChatState;
  let customer = 0;
  let lookupError: ChatError | undefined;
  let others: ConversationSummary[] = [];
  let stopElsewhere: (() => void) | undefined;

  function publish() {
    const current = thread.getState();
    const { read } = session.read();
    const unread = Math.max(0, repliesIn(current) - (read ?? 0));
    state = { ...current, error: current.error ?? lookupError, unread, others, known: read !== undefined, customer };
    for (const listener of listeners) listener(state);
  }

  function sync() {
    thread.sync();
    stopElsewhere?.();
    const { more, read } = session.read();
    // A signed-in customer may have written from another device since this one was last used.
    if (!agentId || (more === undefined && !(session.options.identity && read !== undefined))) return;
    stopElsewhere = watchElsewhere(session, thread.getState().conversationId, (found) => {
      // Filter again, since the open conversation may have been created after the list was requested.
      others = found.filter(({ id }) => id !== state.conversationId);
      publish();
    });
  }

  function show(conversationId?: string) {
    thread?.close();
    others = [];
    lookupError = undefined;
    const shown = createThread(session, conversationId, () => {
      if (thread !== shown || lifetime.signal.aborted) return;
      const id = shown.getState().conversationId;
      if (id !== state.conversationId) session.save({ conversationId: id, read: 0 });
      publish();
    });
    thread = shown;
    sync();
    publish();
  }

  function openConversation(conversationId?: string) {
    session.save({ conversationId, read: 0, more: true });
    show(conversationId);
  }

  /** A signed-in customer who is new to this browser picks up where they left off on another. */
  async function resume() {
    const asked = thread;
    lookupError = undefined;
    if (!session.options.identity || "read" in session.read()) return;
    try {
      const [newest] = await listConversations(session);
      if (newest && thread === asked && !state.messages.length) openConversation(newest.id);
    } catch (error) {
      if (thread === asked) lookupError = asChatError(error);
      publish();
    }
  }

  function become(next: ClientOptions) {
    session?.end();
    session = createSession({ ...next });
    customer++;
    show(session.refresh().conversationId);
    resume();
  }

  const becomeAnonymous = () => become({ ...options, identity: undefined, variables: {} });

  function followOtherTab({ key, newValue }: StorageEvent) {
    if (key !== session.key) return;
    if (!newValue) return becomeAnonymous();
    const { conversationId } = session.refresh();
    if (conversationId === state.conversationId) publish();
    else show(conversationId);
  }

  function retry() {
    thread.resend();
    sync();
    if (lookupError) resume();
    publish();
  }

  become(options);
  const { signal } = lifetime;
  globalThis.addEventListener?.("storage", followOtherTab, { signal });
  globalThis.addEventListener?.("online", retry, { signal });
  globalThis.document?.addEventListener("visibilitychange", sync, { signal });

  return {
    getState: () => state,
    subscribe(listener: (state: ChatState) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    /** Shows the message at once. If it cannot be sent it stays in the transcript as `failed`. */
    send(text: string, uploads?: Upload[]) {
      lookupError = undefined;
      thread.send(text, uploads);
    },
    /** Enters a procedure of the catalog. `label` stands for it in the transcript until the server has named it. */
    start(procedureId: string, label = "…") {
      lookupError = undefined;
      thread.start(procedureId, label);
    },
    /** Stores an image or a PDF, for `send`. Like the next two, it rejects with a `ChatError`. */
    upload: (file: File) => upload(session, file),
    askForPerson: () => thread.askForPerson(),
    leaveEmail: (email: string | null) => thread.leaveEmail(email),
    /** Call it on every keystroke: it signals every few seconds, and only to the team. */
    typing: () => thread.typing(),
    /** Sends the failed messages again, with the same ids, and reconnects. Coming back online does the same. */
    retry,
    /** Rejects with a `ChatError`, whose `issues` name the fields that the server refused. */
    answer: (response: CardAnswer) => thread.answer(response),
    rate: (messageId: string, rating: Rating | null) => thread.rate(messageId, rating),
    rateConversation: (answer: Rating) => thread.rateConversation(answer),
    markRead() {
      if (!state.unread) return;
      session.save({ read: repliesIn(state) });
      thread.markSeen();
      publish();
    },
    listConversations: () => listConversations(session),
    /** With no id, starts a new one. */
    openConversation,
    /** Replaces the variables that go with each message. */
    setVariables(variables: PageVariables) {
      session.options.variables = variables;
    },
    identify(identity: string) {
      if (!agentId) return;
      if (memoryKey(agentId, identity) === session.key) {
        session.options.identity = identity;
        if (state.error?.status === 401) retry();
        return;
      }
      const { variables } = session.options;
      become({ ...options, agentId, token: undefined, identity, variables });
    },
    /** Forgets the customer, in this browser's other tabs too. */
    reset() {
      if (agentId) forgetEveryone(agentId);
      becomeAnonymous();
    },
    destroy() {
      lifetime.abort();
      listeners.clear();
      stopElsewhere?.();
      thread.close();
    },
  };
}
