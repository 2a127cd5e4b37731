import { languageNames } from "@/components/i18n/use-format";
import { Select } from "@/components/ui/select";
import { type Language, languages } from "@/lib/language/languages";

export function LanguageSelect({ value, onChange }: { value: Language; onChange: (language: Language) => void }) {
  return (
    <Select value={value} onChange={(event) => onChange(event.target.value as Language)}>
      {languages.map((language) => (
        <option key={language} value={language} lang={language}>
          {languageNames[language]}
        </option>
      ))}
    </Select>
  );
}
