import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

export function TimeZoneField() {
  const t = useMessages("general");
  const { draft, patch } = useDraft();
  const timeZones = [...new Set([draft.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Field label={t.timeZone} hint={t.timeZoneHint} error={useProblem("timeZone")}>
      <Select value={draft.timeZone} onChange={(event) => patch({ timeZone: event.target.value })}>
        {timeZones.map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll("_", " ")}
          </option>
        ))}
      </Select>
    </Field>
  );
}
