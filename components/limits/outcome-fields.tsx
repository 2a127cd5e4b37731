import { TemplateInput } from "@/components/editor/template-input";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { Segmented } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import type { LimitAction } from "@/lib/engine/trace";
import { packs } from "@/lib/language/languages";

const actions: LimitAction[] = ["fix", "replace", "handoff"];

type Props<Limit> = {
  path: string;
  limit: Limit;
  placeholder?: string;
  /** The review judges it, and the review can fail. */
  isReviewed?: boolean;
  onChange: (limit: Limit) => void;
};

/** What happens when a limit is broken. */
export function OutcomeFields<Limit extends { action?: LimitAction; message?: string; failClosed?: boolean }>({
  path,
  limit,
  placeholder,
  isReviewed,
  onChange,
}: Props<Limit>) {
  const t = useMessages("limits");
  const standard = packs[useDraft().draft.language].phrases.customer;
  const { action = "fix", message = "" } = limit;
  return (
    <div className="col-span-full space-y-3">
      <Segmented
        label={t.action}
        hint={t.actionHints[action]}
        options={actions.map((value) => ({ value, label: t.actions[value] }))}
        value={action}
        onChange={(action) => onChange({ ...limit, action })}
      />
      <Field optional label={t.message} error={useProblem(`${path}.message`)}>
        <TemplateInput
          multiline
          rows={1}
          placeholder={placeholder ?? (action === "handoff" ? standard.limitHandoff : standard.limitReplace)}
          value={message}
          onChange={(message) => onChange({ ...limit, message: message || undefined })}
        />
      </Field>
      {isReviewed && (
        <Checkbox
          label={t.rules.failClosed}
          hint={t.rules.failClosedHint}
          checked={limit.failClosed ?? false}
          onCheckedChange={(failClosed) => onChange({ ...limit, failClosed: failClosed || undefined })}
        />
      )}
    </div>
  );
}
