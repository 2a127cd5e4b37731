import type { ChatRequest } from "@/lib/protocol/conversation";
import type { StreamChunk } from "@/lib/protocol/stream";
import { asChatError, readEvents } from "./http";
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
    const end = (error: unknown) => {
      reject(asChatError(error));
      onEnd();
    };
    session
      .fetch("", { body })
      .then((response) =>
        readEvents(response, ({ data }) => {
          if (data === "[DONE]") return;
          onChunk(JSON.parse(data));
          resolve();
        }),
      )
      .then(end, end);
  });
}
