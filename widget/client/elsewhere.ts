import type { ConversationSummary, Page } from "@/lib/protocol/conversation";
import type { Session } from "./session";
import { isWithTeam } from "./thread";
import { watch } from "./watch";

/** With the open conversation's stream, that makes three of the six connections that a browser allows over HTTP/1.1. */
const MAX_WATCHED = 2;

export const listConversations = async (session: Session) =>
  (await session.json<Page<ConversationSummary>>("/conversations")).data;

/** Reports the customer's other conversations that are with the team or hold unread replies. Returns how to stop. */
export function watchElsewhere(
  session: Session,
  openId: string | undefined,
  report: (others: ConversationSummary[]) => void,
) {
  let stops: (() => void)[] | undefined;
  let asked = 0;
  let stopped = false;

  async function list() {
    const mine = ++asked;
    // A failure is ignored: the next reply, reconnection or return to the tab lists them again.
    const all = await listConversations(session).catch(() => undefined);
    if (!all || stopped || mine < asked) return;
    const others = all.filter(({ id, status, unread }) => id !== openId && (unread || isWithTeam(status)));
    stops ??= others
      .slice(0, MAX_WATCHED)
      .map(({ id }) => watch(session, id, { onSnapshot: list, onEvent: ({ event }) => event === "status" && list() }));
    report(others);
  }

  list();
  return () => {
    stopped = true;
    for (const stop of stops ?? []) stop();
  };
}
