import { useSearchParams } from "next/navigation";
import { type LogFilters, logFiltersSchema } from "@/lib/traces/views";

export type FilterName = keyof LogFilters;

/** The filters live in the address, so a view of the log can be linked to. One that is not valid is left out. */
export function useFilters() {
  const params = useSearchParams();
  const valid = Object.entries(logFiltersSchema.shape).flatMap(([name, schema]) => {
    const value = params.get(name);
    return value && schema.safeParse(value).success ? [[name, value]] : [];
  });
  const filters = new URLSearchParams(valid);

  function set(name: FilterName, value: string) {
    const next = new URLSearchParams(filters);
    if (value) next.set(name, value);
    else next.delete(name);
    history.replaceState(null, "", `?${next}`);
  }

  return {
    query: filters.toString(),
    get: (name: FilterName) => filters.get(name) ?? "",
    set,
    clear: () => history.replaceState(null, "", location.pathname),
  };
}
