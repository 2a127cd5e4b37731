import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { Page } from "@/lib/protocol/conversation";
import { api } from "./api";

/** A list that comes in pages. `ShowMore` asks for the next one. With `keepsShowing`, the last list stays while another loads. */
export function usePages<Item>(queryKey: unknown[], path: string, { keepsShowing = false } = {}) {
  return useInfiniteQuery({
    queryKey,
    placeholderData: keepsShowing ? keepPreviousData : undefined,
    initialPageParam: "",
    queryFn: ({ pageParam }) =>
      api.get<Page<Item>>(`${path}${path.includes("?") ? "&" : "?"}cursor=${encodeURIComponent(pageParam)}`),
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.data),
  });
}
