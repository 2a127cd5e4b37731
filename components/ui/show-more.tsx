import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "./button";
import { messages } from "./messages";

export function ShowMore({ query }: { query: UseInfiniteQueryResult }) {
  const t = useMessages(messages);
  if (!query.hasNextPage) return null;
  return (
    <Button loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      {query.isFetchNextPageError ? t.retry : t.more}
    </Button>
  );
}
