import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import { useSources } from "@/components/knowledge/sources/use-sources";
import { useDocuments } from "@/components/knowledge/use-documents";
import { type Revision, STEPS, type Start, type StartChanges } from "@/lib/onboarding/start/views";

export const loadStart = async () => (await api.get<{ start: Start | null }>("/start")).start;

export const startQuery = queryOptions({
  queryKey: ["start"],
  queryFn: loadStart,
  staleTime: "static",
  gcTime: 0,
});

/** Each screen has an address, so the browser's Back and a reload work. */
export const showStep = (step: number, how: "pushState" | "replaceState" = "pushState") =>
  history[how](null, "", `/start?step=${step}`);

export const useSite = () => useSources().data?.[0];

export type Proposal = ReturnType<typeof useProposal>;

/** Keeps the draft in step with what Cauce has read, and with the owner's answers. */
export function useProposal(step: number) {
  const { store, saved, draft } = useDraftStore();
  const sources = useSources();
  const site = sources.data?.[0];
  const documents = useDocuments().data;
  const [latest, setLatest] = useState<Revision>();

  async function send(changes: StartChanges) {
    const colleagues = store.getState().conflicts.length;
    const revision = await store.perform(() => api.patch<Revision>("/start", changes));
    // What was typed while the proposal was on its way wins over it.
    if (colleagues === 0) for (const edit of store.getState().conflicts) void store.keep(edit);
    setLatest(revision);
    if (changes.site !== undefined) await sources.refetch();
  }
  const revise = useMutation({ mutationFn: send });

  const isReading = site?.status === "processing" || documents?.some(({ status }) => status === "processing") === true;
  const isOpen = saved.publishedVersion === null;
  const known = sources.data && JSON.stringify([step, site?.id, site?.facts, isReading, draft.documents.length]);
  const catchUp = useEffectEvent(() => isOpen && revise.mutate({ step }));
  useEffect(() => void (known && catchUp()), [known]);

  const wording = useQuery({
    queryKey: ["start", saved.id, "wording", site?.id, draft.language],
    // The words of a model are not wanted once the owner has seen the agent for the last time.
    enabled: isOpen && step < STEPS && !isReading && latest?.canBeWorded === true,
    queryFn: () => api.post("/start/wording").then(() => true),
    staleTime: "static",
    retry: false,
  });
  const takeWording = useEffectEvent(() => step < STEPS && catchUp());
  useEffect(() => void (wording.data && takeWording()), [wording.data]);

  return { latest, revise, send, isReading, isWording: wording.isFetching };
}
