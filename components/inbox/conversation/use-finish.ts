import { useMessages } from "@/components/i18n/use-messages";
import type { Seen } from "@/lib/inbox/collisions";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { useCustomerName } from "../people";
import { go } from "../place";
import { seenIn } from "../seen";
import { offerUndo } from "./offer-undo";
import { useUndo, useUpdate } from "./use-update";

/** `seen` is by default what is on screen. */
export type Finish = (outcome: "resolved" | "agent", seen?: Seen) => void;

/** Resolves a conversation or gives it back, with an undo. Either ends the team's work on it. */
export function useFinish(id: string, conversation: TeamConversation | undefined, onFinished: () => void): Finish {
  const t = useMessages("inboxConversation");
  const name = useCustomerName(conversation);
  const update = useUpdate(id, name);
  const undoing = useUndo(id, name);

  return (outcome, seen) => {
    if (!conversation) return;
    function undo() {
      undoing.mutate();
      go({ id });
    }
    const change = update.mutateAsync({ status: outcome, seen: seen ?? seenIn(conversation) });
    offerUndo(change, t.finished[outcome]({ name }), undo);
    // Move on without waiting for the server: switching panes later would interrupt whatever is being typed.
    onFinished();
  };
}
