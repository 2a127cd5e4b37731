import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { followName } from "./parts";

type Entry = { label: string; example: string; value: string; error?: string };
type Props = { sentence: Entry; name: Entry; onChange(sentence: string, name: string): void };

/** A rule or a handoff reason, which names itself until the owner names it. */
export function NamedSentence({ sentence, name, onChange }: Props) {
  return (
    <>
      <Field label={sentence.label} error={sentence.error}>
        <Textarea
          rows={2}
          maxLength={1000}
          autoFocus={!name.value && !sentence.value}
          placeholder={sentence.example}
          value={sentence.value}
          onChange={({ target }) => onChange(target.value, followName(name.value, sentence.value, target.value))}
        />
      </Field>
      <Field label={name.label} error={name.error}>
        <Input
          maxLength={200}
          placeholder={name.example}
          value={name.value}
          onChange={({ target }) => onChange(sentence.value, target.value)}
        />
      </Field>
    </>
  );
}
