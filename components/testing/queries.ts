import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useLanguage } from "@/components/i18n/use-messages";
import type { Page } from "@/lib/protocol/conversation";
import type { TestCase } from "@/lib/testing/case-schema";
import type { CaseStanding, ResultView, RunSummary, RunView } from "@/lib/testing/views";

const POLL_MS = 700;

export const testsKey = (agentId: string) => ["agents", agentId, "tests"];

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

const anyRunning = ({ data }: Page<{ status: string }>) => data.some(isRunning);

export const useCase = (id: string) => useTests<TestCase>(`cases/${encodeURIComponent(id)}`);
export const useRuns = () => useTests<Page<RunSummary>>("runs", anyRunning);
export const useStandings = (isRunGoing: boolean) =>
  useTests<Page<CaseStanding>>("test-results", (page) => isRunGoing || anyRunning(page));
export const useRun = (id: string) => useTests<RunView>(`runs/${encodeURIComponent(id)}`, isRunning);
export const useResult = (runId: string, id: string) =>
  useTests<ResultView>(
    `runs/${encodeURIComponent(runId)}/results/${encodeURIComponent(id)}`,
    ({ status }) => status === "pending",
  );

/** A request under the agent's path, sent once the draft's waiting edits are saved. */
export function useTestsAction<Input, Result>(request: (base: string, input: Input) => Promise<Result>) {
  const client = useQueryClient();
  const { agentId, perform } = useDraft();
  return useMutation({
    mutationFn: (input: Input) => perform(() => request(`/agents/${agentId}`, input)),
    onSuccess: () => client.invalidateQueries({ queryKey: testsKey(agentId) }),
  });
}
