import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { money } from "@/lib/definition/template/filters";
import { COUNTRIES } from "./countries";

export function CountryField() {
  const t = useMessages("general");
  const language = useLanguage();
  const { draft, patch } = useDraft();
  const names = new Intl.DisplayNames(language, { type: "region" });
  const countries = [...new Set([...COUNTRIES, draft.country ?? []].flat())]
    .map((code) => ({ code, name: names.of(code) ?? code }))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  return (
    <Field
      label={t.country}
      hint={t.countryHint({ sample: String(money(draft, 12_999.5)) })}
      error={useProblem("country")}
    >
      <Select value={draft.country ?? ""} onChange={(event) => patch({ country: event.target.value || null })}>
        <option value="">{t.noCountry}</option>
        {countries.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
