import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Disclosure } from "@/components/trace/disclosure";
import { Field, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { NamedValues } from "./named-values";
import type { SectionProps } from "./section-props";

/** In the browser's own time zone, which is what its picker shows. */
function localInput(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Who the customer is signed in as, what their page sends, and when they write. */
export function Circumstances({ content: { user, variables, now }, onChange }: SectionProps) {
  const t = useMessages("testingEditor").circumstances;
  const { id, name, email, variables: pageVariables } = useMessages("testChat").customer;
  const declared = useDraft().draft.variables.filter((variable) => variable.name);
  return (
    <Disclosure summary={t.title}>
      <div className="panel @container space-y-4 p-3">
        <FieldGroup label={t.user} hint={t.userHint}>
          <NamedValues
            labels={Object.entries({ id, name, email })}
            values={user}
            onChange={(to) => onChange({ user: to })}
          />
        </FieldGroup>
        {(declared.length > 0 || variables) && (
          <FieldGroup label={pageVariables}>
            <NamedValues
              labels={declared.map((variable) => [variable.name, variable.name])}
              values={variables}
              onChange={(to) => onChange({ variables: to })}
            />
          </FieldGroup>
        )}
        <Field label={t.now} hint={t.nowHint} optional>
          <Input
            type="datetime-local"
            max="9998-12-31T23:59"
            className="max-w-60"
            defaultValue={now && localInput(now)}
            onChange={({ target }) => onChange({ now: new Date(target.value).toJSON() ?? undefined })}
          />
        </Field>
      </div>
    </Disclosure>
  );
}
