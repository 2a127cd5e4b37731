import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "./button";

export function ShowMore({ query }: { query: UseInfiniteQueryResult }) {
  const t = useMessages("ui");
  if (!query.hasNextPage) return null;
  return (
    <Button loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      {query.isFetchNextPageError ? t.retry : t.more}
    </Button>
  );
}
