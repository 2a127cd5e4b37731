import { useSearchParams } from "next/navigation";
import { type ListQuery, listQuerySchema } from "@/lib/analytics/results/views";

type Change = { [Name in keyof ListQuery]?: ListQuery[Name] | null };

/** The period and the open list are in the address, so that going back from a conversation finds them again. */
export function usePlace() {
  const search = useSearchParams();
  const { days, until, figure, period } =
    listQuerySchema.safeParse(Object.fromEntries(search)).data ?? listQuerySchema.parse({});
  return {
    days,
    until,
    query: new URLSearchParams({ days, ...(until && { until }) }).toString(),
    list: search.has("figure") ? { figure, period } : undefined,
    go(change: Change) {
      const next = new URLSearchParams(search);
      for (const [name, value] of Object.entries(change)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      history.replaceState(null, "", `?${next}`);
    },
  };
}
