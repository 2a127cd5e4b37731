import { queryOptions, useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { ProviderStatus } from "@/lib/workspaces/views";

export const providerQuery = queryOptions({
  queryKey: ["provider"],
  queryFn: () => api.get<ProviderStatus>("/provider"),
});

/** The editor's frame asks for it `fresh`. Rows only read it, so one that appears causes no request. */
export function useProviderStatus({ fresh = false } = {}): ProviderStatus | undefined {
  return useQuery({ ...providerQuery, refetchOnMount: fresh }).data;
}
