import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { Issue } from "@/components/api/api-error";
import { useLanguage } from "@/components/i18n/use-messages";
import type { ProblemsView } from "@/lib/agents/agent-view";
import { isUnder, movePath, refusalIssues } from "./draft/locate";
import { useDraftStore } from "./use-draft";

export function useProblemsQuery() {
  const { saved } = useDraftStore();
  return useQuery({
    queryKey: ["agents", saved.id, "problems", saved.revision, useLanguage()],
    queryFn: async () => ({ of: saved.draft, ...(await api.get<ProblemsView>(`/agents/${saved.id}/problems`)) }),
    placeholderData: keepPreviousData,
    // Every field subscribes, and one that appears should not cause a request.
    refetchOnMount: false,
    gcTime: 0,
  });
}

/** What stops the draft from saving or publishing, at or under a path such as `instructions.2`; with none, all of it. */
export function useProblems(prefix?: string): Issue[] {
  const { draft, refused } = useDraftStore();
  const { data: found } = useProblemsQuery();
  const unpublishable = found?.data.flatMap(({ path, message }) => {
    const moved = movePath(path, found.of, draft);
    return moved === undefined ? [] : [{ path: moved, message }];
  });
  const all = [...refused.flatMap((edit) => refusalIssues(edit, draft)), ...(unpublishable ?? [])];
  return prefix ? all.filter(({ path }) => isUnder(path, prefix)) : all;
}

/** The error for a `Field`: the first problem at or under `path`, or only at it when `exact`. */
export function useProblem(path: string, { exact = false } = {}): string | undefined {
  return useProblems(path).find((problem) => !exact || problem.path === path)?.message;
}
