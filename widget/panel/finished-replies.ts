import type { Client } from "../client/create-client";
import type { ChatMessage, ChatState } from "../client/types";

/**
 * Reports each reply once it is whole, and again if it goes on after a card; `from` is its first new part.
 * What a conversation already held when it was loaded is not news. Returns how to stop.
 */
export function onFinishedReply(client: Client, listener: (message: ChatMessage, from: number) => void) {
  const reported = new Map<string, number>();
  let quiet = true;

  function check({ messages, replying, loading }: ChatState) {
    for (const message of messages) {
      const { id, role, parts, progress } = message;
      const from = reported.get(id) ?? 0;
      const unfinished = progress || (replying && role === "assistant" && !quiet);
      if (role === "user" || unfinished || parts.length <= from) continue;
      reported.set(id, parts.length);
      if (!quiet) listener(message, from);
    }
    quiet = loading;
  }

  check(client.getState());
  return client.subscribe(check);
}
