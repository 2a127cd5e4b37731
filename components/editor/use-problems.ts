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

function useFound(kind: keyof ProblemsView, prefix?: string): Issue[] {
  const { draft } = useDraftStore();
  const { data: found } = useProblemsQuery();
  return (found?.[kind] ?? []).flatMap(({ path, message }) => {
    const moved = found && movePath(path, found.of, draft);
    return moved === undefined || (prefix && !isUnder(moved, prefix)) ? [] : [{ path: moved, message }];
  });
}

/** What stops the draft from saving or publishing, at or under a path such as `instructions.2`; with none, all of it. */
export function useProblems(prefix?: string): Issue[] {
  const { draft, refused } = useDraftStore();
  const refusals = refused.flatMap((edit) => refusalIssues(edit, draft));
  return [...refusals.filter(({ path }) => !prefix || isUnder(path, prefix)), ...useFound("data", prefix)];
}

/** What publishes, but is probably not what the admin meant. */
export const useWarnings = (prefix: string): Issue[] => useFound("warnings", prefix);

/** The error for a `Field`: the first problem at or under `path`, or only at it when `exact`. */
export function useProblem(path: string, { exact = false } = {}): string | undefined {
  return useProblems(path).find((problem) => !exact || problem.path === path)?.message;
}
