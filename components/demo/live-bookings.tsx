"use client";

import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { CalendarDays } from "lucide-react";
import { z } from "zod";
import { Badge } from "@/components/ui/badge";
import { Skeleton } from "@/components/ui/skeleton";
import { listedBookingSchema } from "@/lib/demo/booking";
import type { Demo } from "@/lib/demo/clinic";
import type { Language } from "@/lib/language/languages";

const listSchema = z.object({ data: z.array(listedBookingSchema) });
const SHOWN = 5;

/** A slot is already on the clinic's clock, so it is shown as written. */
const slotText = (slot: string, language: Language) =>
  new Date(`${slot}Z`).toLocaleString(language, { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" });

type Props = { language: Language; t: Demo["page"]; services: Demo["clinic"]["services"] };

export function LiveBookings({ language, t, services }: Props) {
  const { data, isError } = useQuery({
    queryKey: ["demo-bookings"],
    queryFn: async () => listSchema.parse(await (await fetch("/api/demo/bookings")).json()).data,
    refetchInterval: 2000,
  });

  if (isError) return <p className="text-danger">{t.unreachable}</p>;
  if (!data) return <Skeleton />;
  if (data.length === 0) {
    return (
      <p className="flex flex-col items-center gap-3 px-2 py-8 text-center text-muted">
        <CalendarDays className="size-7 text-accent-ink" />
        {t.noBookings}
      </p>
    );
  }
  return (
    <ul aria-label={t.bookings} className="divide-y">
      {data.slice(0, SHOWN).map(({ code, slot, service, status, initials }) => (
        <li key={code} className="flex items-center gap-3 py-2.5">
          <span className="grid size-9 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent-ink text-xs">
            {initials}
          </span>
          <span className="min-w-0 flex-1">
            <span className={clsx("block font-medium", status === "cancelled" && "text-muted line-through")}>
              {slotText(slot, language)}
            </span>
            <span className="block text-[13px] text-muted">{services[service]}</span>
          </span>
          <span className="flex flex-col items-end gap-0.5">
            <code className="text-[13px]">{code}</code>
            {status === "cancelled" && <Badge>{t.cancelled}</Badge>}
          </span>
        </li>
      ))}
    </ul>
  );
}
