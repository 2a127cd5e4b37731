"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "@/components/api/api-error";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "./button";
import { Callout } from "./callout";
import { Skeleton } from "./skeleton";

type Props<Data> = {
  query: UseQueryResult<Data>;
  /** For the skeleton and the error only. */
  className?: string;
  /** Offered when what was asked for does not exist, where trying again cannot help. */
  wayOut?: { href: string; label: string };
  children: (data: Data) => ReactNode;
};

/** Data that was loaded stays on screen when a later refresh fails. */
export function QueryBoundary<Data>({ query, className, wayOut, children }: Props<Data>) {
  const t = useMessages("ui");
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Skeleton className={className} />;
  const isMissing = query.error instanceof ApiError && query.error.status === 404;
  const leave = wayOut && (
    <ButtonLink size="sm" href={wayOut.href}>
      {wayOut.label}
    </ButtonLink>
  );
  const retry = (
    <Button size="sm" loading={query.isFetching} onClick={() => query.refetch()}>
      {t.retry}
    </Button>
  );
  return (
    <Callout tone="danger" action={isMissing ? leave : retry} className={className}>
      {query.error.message}
    </Callout>
  );
}
