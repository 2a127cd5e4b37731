"use client";

import type { ReactNode } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { FieldGroup } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import { isTeamOpen, nextOpening } from "@/lib/definition/opening-hours";
import { type OpeningHours, weekdays } from "@/lib/definition/schema/handoff";
import { DayRow, officeShift } from "./day-row";
import { Holidays } from "./holidays";

const officeHours: OpeningHours = { weekly: weekdays.slice(0, 5).map(officeShift), holidays: [] };

/** With `zoneField`, the time zone is changed here and not elsewhere. */
export function OpeningHoursSection({ zoneField }: { zoneField?: ReactNode }) {
  const t = useMessages("hours");
  const { draft, patch } = useDraft();
  const { hours } = draft.handoff;
  const problem = useProblem("handoff.hours.weekly", { exact: true });
  const save = (next: OpeningHours | undefined) => patch({ handoff: { hours: next ?? null } });

  function toggle(on: boolean) {
    save(on ? officeHours : undefined);
    if (!on) toast(t.removed, { undo: () => save(hours) });
  }

  return (
    <Section title={t.title} description={t.description}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <Switch label={t.enabled} checked={Boolean(hours)} onCheckedChange={toggle} />
        {hours && <RightNow hours={hours} timeZone={draft.timeZone} />}
      </div>
      {hours && (
        <>
          <FieldGroup
            label={t.week}
            hint={!zoneField && t.zone({ zone: draft.timeZone.replaceAll("_", " ") })}
            error={problem}
          >
            <div className="panel divide-y">
              {weekdays.map((day) => (
                <DayRow key={day} day={day} weekly={hours.weekly} onChange={(weekly) => save({ ...hours, weekly })} />
              ))}
            </div>
          </FieldGroup>
          <Holidays dates={hours.holidays} onChange={(holidays) => save({ ...hours, holidays })} />
        </>
      )}
      {zoneField}
    </Section>
  );
}

function RightNow({ hours, timeZone }: { hours: OpeningHours; timeZone: string }) {
  const t = useMessages("hours");
  const language = useLanguage();
  const now = new Date();
  if (isTeamOpen(hours, now, timeZone)) return <Badge tone="success">{t.open}</Badge>;
  const format = {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  const opens = nextOpening(hours, now, timeZone)?.toLocaleString(language, format);
  return <Badge>{opens ? t.closedUntil({ time: opens }) : t.closedNow}</Badge>;
}
