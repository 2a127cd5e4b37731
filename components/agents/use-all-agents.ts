import { useQuery } from "@tanstack/react-query";
import { loadAll } from "@/components/api/load-all";
import type { AgentSummary } from "@/lib/agents/agent-view";

/** For naming or picking any of the workspace's agents. */
export const useAllAgents = (enabled = true) =>
  useQuery({ queryKey: ["agents", "all"], queryFn: () => loadAll<AgentSummary>("/agents"), enabled });
