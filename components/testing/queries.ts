import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useLanguage } from "@/components/i18n/use-messages";
import type { Only } from "@/lib/agents/candidate";
import type { TestCase } from "@/lib/definition/test-case";
import type { Page } from "@/lib/protocol/conversation";
import type { CaseStanding, ResultView, RunSummary, RunView } from "@/lib/test-cases/views";

const POLL_MS = 700;

const testsKey = (agentId: string) => ["agents", agentId, "tests"];

/** Read again whenever the draft changes, and all the time while `isLive` holds. */
function useTests<Data>(path: string, isLive?: (data: Data) => boolean) {
  const { agentId, revision } = useDraft();
  return useQuery({
    queryKey: [...testsKey(agentId), path, revision, useLanguage()],
    queryFn: () => api.get<Data>(`/agents/${agentId}/${path}`),
    refetchInterval: ({ state }) => (state.data && !state.error && isLive?.(state.data) ? POLL_MS : false),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export const isRunning = ({ status }: { status: string }) => status === "running";

export const useCases = () => useTests<Page<TestCase>>("cases");
export const useCase = (id: string) => useTests<TestCase>(`cases/${encodeURIComponent(id)}`);
export const useRuns = () => useTests<Page<RunSummary>>("runs", ({ data }) => data.some(isRunning));
export const useRun = (id: string) => useTests<RunView>(`runs/${encodeURIComponent(id)}`, isRunning);
export const useResult = (runId: string, id: string) =>
  useTests<ResultView>(
    `runs/${encodeURIComponent(runId)}/results/${encodeURIComponent(id)}`,
    ({ status }) => status === "pending",
  );

/** Where each case stands with exactly this draft, and the runs that may still change that. */
export function useStandings(only?: Only) {
  const { agentId, revision } = useDraft();
  const going = useRuns().data?.data.filter((run) => run.kind === "cases" && isRunning(run)) ?? [];
  const ofDraft = `${only}/${revision}`;
  // Part of the query's key, so that standings reload as each case finishes, including the last.
  const pending = going.reduce((sum, { counts }) => sum + counts.pending, 0);
  const standings = useQuery({
    queryKey: [...testsKey(agentId), "standings", ofDraft, pending, useLanguage()],
    queryFn: async () => (await api.get<Page<CaseStanding>>(`/agents/${agentId}/test-results?only=${only ?? ""}`)).data,
    refetchInterval: ({ state }) => (going.length === 0 && state.data?.some(isRunning) ? POLL_MS : false),
    placeholderData: (previous, query) => (query?.queryKey.includes(ofDraft) ? previous : undefined),
    gcTime: 0,
  });
  return { standings, going };
}

/** A request under the agent's path, sent once the draft's waiting edits are saved. */
export function useTestsAction<Input, Result>(request: (base: string, input: Input) => Promise<Result>) {
  const client = useQueryClient();
  const { agentId, perform } = useDraft();
  return useMutation({
    mutationFn: (input: Input) => perform(() => request(`/agents/${agentId}`, input)),
    onSuccess: () => client.invalidateQueries({ queryKey: testsKey(agentId) }),
  });
}
