import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { useCustomerName } from "../people";
import { go } from "../place";
import { messages } from "./messages";
import { useUpdate } from "./use-update";

export type Finish = (outcome: "resolved" | "agent") => void;

/** Resolves a conversation or gives it back, with an undo. Either ends the team's work on it. */
export function useFinish(id: string, conversation: TeamConversation | undefined, onFinished: () => void): Finish {
  const t = useMessages(messages);
  const name = useCustomerName(conversation);
  const update = useUpdate(id, name);

  return (outcome) => {
    if (!conversation) return;
    const { status, assigneeId } = conversation;
    function undo() {
      // Going back to waiting would be a second handoff, with its notice to the customer.
      update.mutate({ status: status === "waiting" ? "human" : status, assigneeId: assigneeId ?? undefined });
      go({ id });
    }
    update.mutateAsync({ status: outcome }).then(
      () => toast(t.finished[outcome](name), { undo }),
      // `useUpdate` has shown the error.
      () => {},
    );
    // At once: a pane that changed later would take the text box from under what is being typed.
    onFinished();
  };
}
