import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useLanguage } from "@/components/i18n/use-messages";

export function useResource<Data>(path: string) {
  const language = useLanguage();
  return useQuery({ queryKey: ["settings", path, language], queryFn: () => api.get<Data>(path) });
}

/** Settings show up all over the dashboard (the role, the plan, basic mode), so a change refreshes whatever is loaded. */
export function useChange() {
  const client = useQueryClient();
  return async <Result>(change: Promise<Result>) => {
    const result = await change;
    await client.invalidateQueries();
    return result;
  };
}
