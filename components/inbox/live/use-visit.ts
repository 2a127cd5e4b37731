import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "@/components/api/api";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { PRESENCE_SECONDS } from "@/lib/inbox/vocabulary";
import { keys } from "../queries";
import { useIsVisible } from "./use-is-visible";

type Answer = Pick<TeamConversation, "colleagues">;

let last: Promise<unknown> = Promise.resolve();

/** One at a time, or "left" could overtake "viewing". A failure is mended by the next one. */
function tell(id: string, body: object): Promise<Answer | undefined> {
  const told = last
    .then(() => api.put<Answer>(`/conversations/${id}/visit`, body, { keepalive: true }))
    .catch(() => undefined);
  last = told;
  return told;
}

/** While the conversation is on screen, marks it as read and tells colleagues that this member is there. */
export function useVisit(id: string, readPosition: number, writing: boolean): void {
  const client = useQueryClient();
  const isVisible = useIsVisible();

  useEffect(() => {
    if (!isVisible) return;
    async function report() {
      const answer = await tell(id, { state: writing ? "writing" : "viewing", readPosition });
      // No event says that a colleague's browser died, so reload the conversation when the number present changes.
      const shown = client.getQueryData<TeamConversation>(keys.conversation(id));
      if (answer && shown && answer.colleagues.length !== shown.colleagues.length)
        client.invalidateQueries({ queryKey: keys.conversation(id) });
    }
    report();
    const timer = setInterval(report, PRESENCE_SECONDS * 1000);
    return () => clearInterval(timer);
  }, [client, id, isVisible, readPosition, writing]);

  useEffect(() => {
    if (!isVisible) return;
    const leave = () => void tell(id, { state: "left" });
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, [id, isVisible]);
}
