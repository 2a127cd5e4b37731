import { useEffect, useRef, useState } from "react";
import { z } from "zod";
import { api } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import { placeName } from "@/components/editor/place-name";
import { useDraftStore } from "@/components/editor/use-draft";
import { useKept } from "@/components/editor/use-kept";
import { useAllMessages } from "@/components/i18n/use-messages";
import {
  type Asking,
  askingSchema,
  type CopilotAnswer,
  exchangeSchema,
  type Fate,
  MAX_EXCHANGES,
} from "@/lib/assistants/copilot/views";
import { isEmpty, type Proposal, proposalSchema, reversed, withProposal } from "@/lib/definition/edits/proposal";
import { streamAnswer } from "./stream-answer";

const entrySchema = exchangeSchema.extend({
  id: z.int(),
  proposal: proposalSchema.optional(),
  /** Stored as finished text, because a problem's path uses list positions that change as the draft is edited. */
  problems: z.array(z.string()),
  suggestion: z.string().optional(),
  ranOutOfSteps: z.boolean(),
});
export type Entry = z.infer<typeof entrySchema>;

/** A request that is being answered, or that failed or was stopped and can be sent again. */
export type Attempt = { asked: Asking; text: string; operation?: string; failure?: Error | "stopped" };

const isPending = ({ fate }: Entry) => fate === "pending";

/** The conversation with the copilot, which the server does not keep. */
export function useThread() {
  const { store, saved } = useDraftStore();
  const allMessages = useAllMessages();
  const [entries, setEntries] = useKept("entries", z.array(entrySchema).catch([]));
  const [unanswered, setUnanswered] = useKept("unanswered", askingSchema.nullable().catch(null));
  const [progress, setProgress] = useState<Omit<Attempt, "asked">>({ text: "", failure: "stopped" });
  const running = useRef<AbortController>(undefined);
  // Stop the request on leaving the page, or the provider would bill for an answer that nobody reads.
  useEffect(() => () => running.current?.abort(), []);

  function keep(asked: Asking, { text, readCustomers, proposal, problems, ...rest }: CopilotAnswer) {
    const after = withProposal(store.getState().saved.draft, proposal ?? { changes: [] });
    const worded = problems.map(({ path, message }) => `${placeName(path, after, allMessages)}: ${message}`);
    const offer = proposal && !isEmpty(proposal) && { proposal, fate: "pending" as const };
    setEntries((earlier) => [
      ...earlier.map((entry): Entry => (proposal && isPending(entry) ? { ...entry, fate: "replaced" } : entry)),
      { id: earlier.length, asked, answer: { text, readCustomers }, problems: worded, ...rest, ...offer },
    ]);
    setUnanswered(null);
  }

  async function ask(asked: Asking) {
    running.current = new AbortController();
    const { signal } = running.current;
    const history = entries.slice(-MAX_EXCHANGES).map(({ asked, answer, fate }) => ({ asked, answer, fate }));
    const request = { ...asked, history, pending: entries.find(isPending)?.proposal };
    setUnanswered(asked);
    setProgress({ text: "" });
    try {
      await store.flush();
      const answer = await streamAnswer(saved.id, request, signal, (event) =>
        setProgress((now) =>
          event.type === "text" ? { ...now, text: now.text + event.delta } : { ...now, operation: event.operation },
        ),
      );
      keep(asked, answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProgress({ text: "", failure: signal.aborted ? "stopped" : error });
    }
  }

  const settle = (id: number, fate: Fate) =>
    setEntries((all) => all.map((entry) => (entry.id === id ? { ...entry, fate } : entry)));

  const write = (proposal: Proposal) => store.perform(() => api.post(`/agents/${saved.id}/copilot/apply`, proposal));

  return {
    entries,
    attempt: unanswered && { asked: unanswered, ...progress },
    isBusy: unanswered !== null && !progress.failure,
    hasPending: entries.some(isPending),
    ask,
    stop: () => running.current?.abort(),
    restart() {
      setEntries([]);
      setUnanswered(null);
    },
    async apply(id: number, proposal: Proposal) {
      await write(proposal).catch((error) => {
        if (error instanceof ApiError && error.code === "conflict") settle(id, "outdated");
        throw error;
      });
      settle(id, "applied");
    },
    async undo(id: number, proposal: Proposal) {
      await write(reversed(proposal));
      settle(id, "discarded");
    },
    discard: (id: number) => settle(id, "discarded"),
    recover: (id: number) => settle(id, "pending"),
  };
}
