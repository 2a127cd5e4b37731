import type { ConversationRow } from "@/db/schema/conversations";
import { byId, withConversation } from "@/lib/conversations/store/lock";
import { AppError } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { singleton } from "@/lib/platform/singleton";

const RENEW_MS = 60_000;
/** The widget reconnects after each message that it sends, which is not leaving. */
const GRACE_MS = 2000;

const departures = () => singleton("departures", () => new Set<NodeJS.Timeout>());

/** For a server that is stopping: its database closes first, and a presence that nobody renews lapses anyway. */
export function forgetDepartures(): void {
  for (const timer of departures()) clearTimeout(timer);
  departures().clear();
}

/**
 * Lets the team know that the customer has the chat open for as long as this stream is. Call the result with each
 * reading of the conversation. Streams of conversations that the agent has, which are most, write nothing.
 */
export function keepPresent(conversationId: string, closed: AbortSignal) {
  let renewal: ReturnType<typeof setInterval> | undefined;
  let until: Date | undefined;

  const change = (assign: (row: ConversationRow) => void) =>
    withConversation(byId(conversationId), async ({ row }) => assign(row)).catch((err) => {
      if (!(err instanceof AppError)) log().warn({ err, conversationId }, "presence was not stored");
    });

  const stay = () =>
    change((row) => {
      until = row.presentUntil = new Date(Date.now() + 1.5 * RENEW_MS);
    });

  // Clear only the time that this stream stored, since a later one belongs to another tab. A stream that is still open
  // stores its own again if it finds none.
  const leave = () =>
    change((row) => {
      if (row.presentUntil?.getTime() === until?.getTime()) row.presentUntil = null;
    });

  closed.addEventListener("abort", () => {
    clearInterval(renewal);
    if (!renewal) return;
    const timer = setTimeout(() => departures().delete(timer) && leave(), GRACE_MS).unref();
    departures().add(timer);
  });

  return ({ status, presentUntil }: Pick<ConversationRow, "status" | "presentUntil">): void => {
    if (closed.aborted) return;
    if (status !== "waiting" && status !== "human") {
      clearInterval(renewal);
      renewal = undefined;
      return;
    }
    if (!renewal || !presentUntil) void stay();
    renewal ??= setInterval(stay, RENEW_MS).unref();
  };
}
