import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import type { VersionView } from "@/lib/agents/agent-view";

/** A published version's definition, which never changes. */
export function useVersion(version: number | null) {
  const { id } = useDraftStore().saved;
  return useQuery({
    queryKey: ["agents", id, "version", version],
    queryFn: async () => (await api.get<VersionView>(`/agents/${id}/versions/${version}`)).definition,
    enabled: version !== null,
    staleTime: "static",
  });
}
