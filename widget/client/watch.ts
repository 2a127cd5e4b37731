import type { Conversation } from "@/lib/protocol/conversation";
import type { LiveEvent } from "@/lib/protocol/stream";
import { asChatError, type ChatError, readEvents, SILENCE_MS } from "./http";
import type { Session } from "./session";

/** A fresh snapshot renews the links to files, which last an hour, and says whether the team has opened. */
const REFRESH_MS = 30 * 60_000;

type Watcher = {
  onSnapshot(conversation: Conversation): void;
  onEvent(event: LiveEvent): void;
  onError?(error: ChatError): void;
};

/**
 * Fetches a conversation and follows its changes, starting over whenever the connection is lost.
 * A hidden tab only fetches: over HTTP/1.1 all of a browser's tabs share six connections. Returns how to stop.
 */
export function watch(session: Session, id: string, watcher: Watcher): () => void {
  const path = `/conversations/${encodeURIComponent(id)}`;
  let connection: AbortController;
  let timer: ReturnType<typeof setTimeout>;
  let failures = 0;

  function stop() {
    connection?.abort();
    clearTimeout(timer);
  }

  function reconnectIn(delay: number) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  async function connect() {
    stop();
    connection = new AbortController();
    const { signal } = connection;
    const stale = Date.now() + REFRESH_MS;
    const alive = () => signal.aborted || reconnectIn(Math.min(SILENCE_MS, stale - Date.now()));
    try {
      alive();
      const conversation = await session.json<Conversation>(path, { signal });
      signal.throwIfAborted();
      watcher.onSnapshot(conversation);
      if (globalThis.document?.hidden) return stop();
      const headers = { "last-event-id": `${conversation.revision}` };
      const response = await session.fetch(`${path}/events`, { headers, signal });
      failures = 0;
      await readEvents(
        response,
        ({ event, data }) => signal.aborted || watcher.onEvent({ event, data: JSON.parse(data) } as LiveEvent),
        alive,
      );
    } catch (error) {
      // A stream that breaks once is routine, and not worth telling anyone.
      const failure = asChatError(error);
      if (!signal.aborted && (failures || failure.status)) watcher.onError?.(failure);
    }
    // The jitter spreads out the customers of a server that has just restarted.
    if (!signal.aborted) reconnectIn(Math.min(500 * 2 ** failures++, 20_000) * (1 + Math.random()));
  }

  connect();
  return stop;
}
