import { Copy, Plus, X } from "lucide-react";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { FieldError } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { toast } from "@/components/ui/toast";
import type { OpeningHours } from "@/lib/definition/schema/handoff";

type Shift = OpeningHours["weekly"][number];

export const officeShift = (day: Shift["day"]): Shift => ({ day, from: "09:00", to: "18:00" });

/** Shifts a day. A full week of this many still fits the definition's bound on opening hours. */
const MAX_SHIFTS = 7;

// Times are picked from a list of quarter hours, because a time input cannot express 24:00.
const quarters = Array.from({ length: 97 }, (_, index) =>
  [Math.floor(index / 4), (index % 4) * 15].map((part) => String(part).padStart(2, "0")).join(":"),
);

function shiftAfter({ day, to }: Shift): Shift {
  const end = quarters.findIndex((time) => time >= to);
  return { day, from: quarters[end + 4] ?? "23:00", to: quarters[end + 16] ?? "24:00" };
}

type Props = { day: Shift["day"]; weekly: Shift[]; onChange(weekly: Shift[]): void };

export function DayRow({ day, weekly, onChange }: Props) {
  const t = useMessages("hours");
  const name = t.days[day];
  const own = weekly.filter((shift) => shift.day === day);
  const last = own.at(-1);

  function copyToOthers() {
    const openDays = [...new Set(weekly.map((shift) => shift.day))];
    onChange(openDays.flatMap((other) => own.map((shift) => ({ ...shift, day: other }))));
    toast(t.copied, { undo: () => onChange(weekly) });
  }

  return (
    <div className="flex flex-wrap items-start gap-x-3 gap-y-1 px-3 py-2">
      <Checkbox
        label={name}
        className="@lg:w-32 @lg:flex-none flex-1 py-1.5"
        checked={Boolean(last)}
        onCheckedChange={(on) =>
          onChange(on ? [...weekly, officeShift(day)] : weekly.filter((shift) => shift.day !== day))
        }
      />
      {last ? (
        <>
          <div className="@lg:order-none order-last @lg:flex-1 @lg:basis-0 basis-full space-y-2">
            {weekly.map(
              (shift, index) =>
                shift.day === day && (
                  <ShiftRow
                    key={index}
                    shift={shift}
                    index={index}
                    onChange={(changed) => onChange(weekly.with(index, changed))}
                    onRemove={own.length > 1 ? () => onChange(weekly.toSpliced(index, 1)) : undefined}
                  />
                ),
            )}
          </div>
          <div className="flex">
            <IconButton
              icon={Plus}
              label={t.addShift({ day: name })}
              disabled={own.length >= MAX_SHIFTS}
              onClick={() => onChange([...weekly, shiftAfter(last)])}
            />
            <IconButton icon={Copy} label={t.copy({ day: name })} onClick={copyToOthers} />
          </div>
        </>
      ) : (
        <span className="py-2 text-muted">{t.closed}</span>
      )}
    </div>
  );
}

type ShiftProps = { shift: Shift; index: number; onChange(shift: Shift): void; onRemove?(): void };

function ShiftRow({ shift, index, onChange, onRemove }: ShiftProps) {
  const t = useMessages("hours");
  const name = t.days[shift.day];
  const problem = useProblem(`handoff.hours.weekly.${index}`);
  const time = (end: "from" | "to", label: string) => (
    <div className="w-24">
      <Select
        aria-label={label}
        aria-invalid={Boolean(problem)}
        value={shift[end]}
        onChange={(event) => onChange({ ...shift, [end]: event.target.value })}
      >
        {[...new Set([...quarters, shift[end]])].sort().map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
    </div>
  );
  return (
    <div>
      <div className="flex items-center gap-2">
        {time("from", t.opens({ day: name }))}
        <span aria-hidden className="text-muted">
          –
        </span>
        {time("to", t.closes({ day: name }))}
        {onRemove && <IconButton icon={X} label={t.removeShift({ day: name })} size="sm" onClick={onRemove} />}
      </div>
      <FieldError message={problem} />
    </div>
  );
}
