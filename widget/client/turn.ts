import type { ChatRequest } from "@/lib/protocol/conversation";
import type { StreamChunk } from "@/lib/protocol/stream";
import { asChatError, readEvents, SILENCE_MS } from "./http";
import type { Session } from "./session";

/**
 * Posts a message or a card's answer. Resolves at `start`, when the server has stored it, and rejects only if that
 * never came: a stream that drops later loses nothing, since the reply finishes on the server.
 */
export function startTurn(
  session: Session,
  body: ChatRequest,
  onChunk: (chunk: StreamChunk) => void,
  onEnd: () => void,
) {
  return new Promise<void>((resolve, reject) => {
    const connection = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    // Abort a silent stream. While it stays open, its half of a reply hides the whole one that the server has stored.
    const alive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => connection.abort(), SILENCE_MS);
    };
    const end = (error: unknown) => {
      clearTimeout(timer);
      reject(asChatError(error));
      onEnd();
    };
    alive();
    session
      .fetch("", { body, signal: connection.signal })
      .then((response) =>
        readEvents(
          response,
          ({ data }) => {
            if (data === "[DONE]") return;
            onChunk(JSON.parse(data));
            resolve();
          },
          alive,
        ),
      )
      .then(end, end);
  });
}
