import { useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { ShowMore } from "@/components/ui/show-more";
import type { Delivery } from "@/lib/notifications/views";
import type { Page } from "@/lib/protocol/conversation";
import { DeliveryRow } from "./delivery-row";

export function DeliveryLog({ channel }: { channel: Delivery["channel"] }) {
  const t = useMessages("notificationsDeliveries");
  const [status, setStatus] = useState("");
  const query = useInfiniteQuery({
    queryKey: ["deliveries", channel, status, useLanguage()],
    initialPageParam: "",
    queryFn: ({ pageParam: cursor }) =>
      api.get<Page<Delivery>>(`/deliveries?${new URLSearchParams({ channel, status, cursor, limit: "20" })}`),
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.data),
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ data }) => data.some((one) => one.status === "pending")) ? 2000 : 15_000,
  });
  const filter = (
    <Select aria-label={t.status} value={status} onChange={({ target }) => setStatus(target.value)}>
      <option value="">{t.all}</option>
      {Object.entries(t.statuses).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
  return (
    <Section title={t.title[channel]} description={t.description} action={filter}>
      <QueryBoundary query={query}>
        {(deliveries) =>
          deliveries.length === 0 ? (
            <p className="panel p-6 text-center text-muted">{status ? t.noneMatch : t.empty}</p>
          ) : (
            <ul aria-label={t.title[channel]} className="panel divide-y">
              {deliveries.map((delivery) => (
                <DeliveryRow key={delivery.id} delivery={delivery} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      <ShowMore query={query} />
    </Section>
  );
}
