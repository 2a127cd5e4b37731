import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { StringListInput } from "@/components/ui/string-list-input";
import { MAX_STARTERS } from "@/lib/definition/schema/definition";

export function QuestionsField() {
  const t = useMessages("appearance").questions;
  const { draft, patch } = useDraft();
  const { questions = [] } = draft.widget;
  return (
    <Field label={t.label} hint={t.hint}>
      <StringListInput
        placeholder={t.example}
        maxLength={200}
        value={questions}
        parse={(text) => (questions.length < MAX_STARTERS ? [text] : { error: t.full({ max: MAX_STARTERS }) })}
        onChange={(changed) => patch({ widget: { questions: changed.length > 0 ? changed : null } })}
      />
    </Field>
  );
}
