/** @jsxImportSource preact */

import { useEffect, useState } from "preact/hooks";
import type { Appearance, ConversationSummary } from "@/lib/protocol/conversation";
import type { Client } from "../client/create-client";
import { explain } from "./explain";
import { Notice } from "./notices";

type Props = { client: Client; appearance: Appearance; onPick(id: string): void };

/** The customer's conversations, from which they can return to one that is waiting for the team. */
export function History({ client, appearance, onPick }: Props) {
  const { language, labels: t } = appearance;
  const [conversations, setConversations] = useState<ConversationSummary[]>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!problem) client.listConversations().then(setConversations, (error) => setProblem(explain(error, t)));
  }, [client, t, problem]);

  return (
    <div class="history scroller">
      {problem ? (
        <Notice icon="alert" action={t.retry} onClick={() => setProblem(undefined)}>
          {problem}
        </Notice>
      ) : (
        <small class="note">{!conversations ? t.loading : conversations.length ? t.history : t.noHistory}</small>
      )}
      {conversations?.map(({ id, status, updatedAt, unread, preview }) => (
        <button key={id} type="button" class="option" onClick={() => onPick(id)}>
          <span>
            {preview}{" "}
            <small>
              {new Date(updatedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })} ·{" "}
              {t.status[status]}
              {unread > 0 && (
                <strong>
                  {" "}
                  · {unread} {t.unread}
                </strong>
              )}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}
