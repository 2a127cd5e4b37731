import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { ProviderStatus } from "@/lib/workspaces/views";

/** The editor's frame asks for it `fresh`. Rows only read it, so one that appears causes no request. */
export function useProviderStatus({ fresh = false } = {}): ProviderStatus | undefined {
  const queryFn = () => api.get<ProviderStatus>("/provider");
  return useQuery({ queryKey: ["provider"], queryFn, refetchOnMount: fresh }).data;
}
