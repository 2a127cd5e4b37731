import { useEffect, useRef, useState } from "react";
import { api } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import { useDraftStore } from "@/components/editor/use-draft";
import { type Asking, type CopilotAnswer, type Fate, MAX_EXCHANGES } from "@/lib/copilot/views";
import { isEmpty, type Proposal, reversed, withProposal } from "@/lib/definition/edits/proposal";
import type { Definition } from "@/lib/definition/schema/definition";
import { streamAnswer } from "./stream-answer";

/** `before` and `after` are fixed on arrival, so the diff that was approved stays as it was. */
export type Offer = { proposal: Proposal; before: Definition; after: Definition; fate: Fate };
export type Entry = { id: number; asked: Asking; answer: CopilotAnswer; offer?: Offer };

/** A request that is being answered, or that failed or was stopped and can be sent again. */
export type Attempt = { asked: Asking; text: string; operation?: string; failure?: Error | "stopped" };

function offerOf(draft: Definition, proposal?: Proposal): Offer | undefined {
  if (!proposal || isEmpty(proposal)) return undefined;
  const before = withProposal(draft, reversed(proposal));
  return { proposal, before, after: withProposal(before, proposal), fate: "pending" };
}

const isPending = ({ offer }: Entry) => offer?.fate === "pending";
const withFate = (entry: Entry, fate: Fate): Entry => ({ ...entry, offer: entry.offer && { ...entry.offer, fate } });

/** The conversation with the copilot, which the server does not keep. */
export function useThread() {
  const { store, saved } = useDraftStore();
  const [entries, setEntries] = useState<Entry[]>([]);
  const [attempt, setAttempt] = useState<Attempt>();
  const running = useRef<AbortController>(undefined);
  // A provider bills for an answer that nobody is left to read.
  useEffect(() => () => running.current?.abort(), []);

  function keep(asked: Asking, answer: CopilotAnswer) {
    const offer = offerOf(store.getState().saved.draft, answer.proposal);
    setEntries((earlier) => [
      ...earlier.map((entry) => (answer.proposal && isPending(entry) ? withFate(entry, "replaced") : entry)),
      { id: earlier.length, asked, answer, offer },
    ]);
    setAttempt(undefined);
  }

  async function ask(asked: Asking) {
    running.current = new AbortController();
    const { signal } = running.current;
    const amend = (change: (current: Attempt) => Partial<Attempt>) =>
      setAttempt((current) => current && { ...current, ...change(current) });
    const history = entries.slice(-MAX_EXCHANGES).map(({ asked, answer: { text, readCustomers }, offer }) => ({
      asked,
      answer: { text, readCustomers },
      fate: offer?.fate,
    }));
    const request = { ...asked, history, pending: entries.find(isPending)?.offer?.proposal };
    setAttempt({ asked, text: "" });
    try {
      await store.flush();
      const answer = await streamAnswer(saved.id, request, signal, (progress) =>
        amend(({ text }) =>
          progress.type === "text" ? { text: text + progress.delta } : { operation: progress.operation },
        ),
      );
      keep(asked, answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      amend(() => ({ text: "", failure: signal.aborted ? "stopped" : error }));
    }
  }

  const settle = (id: number, fate: Fate) =>
    setEntries((all) => all.map((entry) => (entry.id === id ? withFate(entry, fate) : entry)));

  const write = (proposal: Proposal) => store.perform(() => api.post(`/agents/${saved.id}/copilot/apply`, proposal));

  return {
    entries,
    attempt,
    isBusy: attempt !== undefined && !attempt.failure,
    ask,
    stop: () => running.current?.abort(),
    restart() {
      setEntries([]);
      setAttempt(undefined);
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
  };
}
