import { metrics } from "@/lib/platform/metrics";

const HEARTBEAT_MS = 20_000;
const encoder = new TextEncoder();

export type EventStream = {
  response: Response;
  send(event: { event?: string; id?: number; data: string }): void;
  close(): void;
  /** Aborted when either side closes. Sending after that does nothing. */
  closed: AbortSignal;
};

/** A server-sent events response. `data` must hold no line break, which JSON never does. */
export function openEventStream(headers: Record<string, string> = {}): EventStream {
  const ended = new AbortController();
  let controller: ReadableStreamDefaultController<Uint8Array>;
  const body = new ReadableStream<Uint8Array>({
    start(started) {
      controller = started;
    },
    cancel: () => ended.abort(),
  });
  // Events that come together leave together: a write to the socket costs more than the event.
  let unsent = "";
  function flush() {
    if (unsent && !ended.signal.aborted) controller.enqueue(encoder.encode(unsent));
    unsent = "";
  }
  function write(text: string) {
    if (!unsent) setImmediate(flush);
    unsent += text;
  }
  // Proxies drop a connection that stays silent.
  const heartbeat = setInterval(() => write(":\n\n"), HEARTBEAT_MS).unref();
  metrics().openStreams.inc();
  ended.signal.addEventListener("abort", () => {
    clearInterval(heartbeat);
    metrics().openStreams.dec();
  });

  return {
    response: new Response(body, {
      headers: {
        "content-type": "text/event-stream",
        // Compression and proxy buffers would hold events back.
        "cache-control": "no-cache, no-transform",
        "x-accel-buffering": "no",
        ...headers,
      },
    }),
    send({ event, id, data }) {
      write(`${event ? `event: ${event}\n` : ""}${id === undefined ? "" : `id: ${id}\n`}data: ${data}\n\n`);
    },
    close() {
      flush();
      if (!ended.signal.aborted) controller.close();
      ended.abort();
    },
    closed: ended.signal,
  };
}
