"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "./button";
import { Callout } from "./callout";
import { messages } from "./messages";
import { Skeleton } from "./spinner";

type Props<Data> = {
  query: UseQueryResult<Data>;
  /** For the skeleton and the error only. */
  className?: string;
  children: (data: Data) => ReactNode;
};

/** Data that was loaded stays on screen when a later refresh fails. */
export function QueryBoundary<Data>({ query, className, children }: Props<Data>) {
  const t = useMessages(messages);
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Skeleton className={className} />;
  const retry = (
    <Button size="sm" loading={query.isFetching} onClick={() => query.refetch()}>
      {t.retry}
    </Button>
  );
  return (
    <Callout tone="danger" action={retry} className={className}>
      {query.error.message}
    </Callout>
  );
}
