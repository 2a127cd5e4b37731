import { Plus, X } from "lucide-react";
import { type FormEvent, useState } from "react";
import { useProblem } from "@/components/editor/use-problems";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";

export function Holidays({ dates, onChange }: { dates: string[]; onChange(dates: string[]): void }) {
  const t = useMessages("hours");
  const language = useLanguage();
  const [date, setDate] = useState("");
  const spell = (day: string) => new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });

  function add(event: FormEvent) {
    event.preventDefault();
    onChange([...new Set([...dates, date])].sort());
    setDate("");
  }

  return (
    <form className="space-y-3" onSubmit={add}>
      <Field label={t.holidays} hint={t.holidaysHint} error={useProblem("handoff.hours.holidays")}>
        <div className="flex gap-2">
          <Input
            type="date"
            max="9999-12-31"
            className="max-w-44"
            value={date}
            onChange={(event) => setDate(event.target.value)}
          />
          <Button type="submit" icon={Plus} disabled={!date}>
            {t.addHoliday}
          </Button>
        </div>
      </Field>
      {dates.length > 0 && (
        <ul className="flex flex-wrap gap-2">
          {[...new Set(dates)].map((day) => (
            <li key={day} className="flex items-center rounded-md border pl-2.5 text-[13px]">
              {spell(day)}
              <IconButton
                icon={X}
                label={t.removeHoliday({ date: spell(day) })}
                size="sm"
                onClick={() => onChange(dates.filter((other) => other !== day))}
              />
            </li>
          ))}
        </ul>
      )}
    </form>
  );
}
