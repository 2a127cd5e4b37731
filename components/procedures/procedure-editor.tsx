import { Trash2 } from "lucide-react";
import { useDraftStore } from "@/components/editor/use-draft";
import { useProblem, useWarnings } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Field, FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { StringListInput } from "@/components/ui/string-list-input";
import { Textarea } from "@/components/ui/textarea";
import { isSubProcedure } from "@/lib/definition/procedures/catalog";
import { namedBy } from "@/lib/definition/procedures/links";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { BodySection } from "./free/body-section";
import { ProcedureHeader } from "./procedure-header";
import { ProcedureLink } from "./procedure-link";
import { StepsEditor } from "./steps/steps-editor";
import { Tags, tagsOf } from "./tags";
import { useIsBasic, useProcedure } from "./use-procedure";

/** `at` is the procedure's place in the definition. */
export function ProcedureEditor({ procedure, at }: { procedure: Procedure; at: string }) {
  const t = useMessages("procedures");
  const { draft, saved } = useDraftStore();
  const { title, update, remove } = useProcedure(procedure);
  const isSub = isSubProcedure(procedure);
  const users = draft.procedures.filter(
    (other) => other !== procedure && !other.deletedAt && namedBy(other).includes(procedure.id),
  );
  const examplesError = useProblem(`${at}.examples`);
  const [warning] = useWarnings(`${at}.trigger`);
  const hint = isSub ? t.subHint : t.triggerHint;
  return (
    <div className="space-y-6">
      <section className="space-y-4">
        <ProcedureHeader
          title={title}
          action={
            <Button size="sm" icon={Trash2} onClick={remove}>
              {t.delete}
            </Button>
          }
        >
          <Tags {...tagsOf(procedure, draft, saved.draft, useIsBasic())} />
        </ProcedureHeader>
        <FieldError message={useProblem(at, { exact: true })} />
        <Field label={t.name} error={useProblem(`${at}.name`)}>
          <Input
            maxLength={200}
            placeholder={t.nameExample}
            value={procedure.name}
            onChange={(event) => update({ name: event.target.value })}
          />
        </Field>
        <Field
          label={t.trigger}
          hint={isSub && warning ? <span className="text-warning">{warning.message}</span> : hint}
          error={useProblem(`${at}.trigger`)}
        >
          <Textarea
            rows={1}
            maxLength={1000}
            placeholder={t.triggerExample}
            value={procedure.trigger}
            onChange={(event) => update({ trigger: event.target.value })}
          />
        </Field>
        {!isSub && (
          <Field optional label={t.examples} error={examplesError}>
            <StringListInput
              maxLength={1000}
              placeholder={t.examplesExample}
              value={procedure.examples}
              onChange={(examples) => update({ examples })}
            />
          </Field>
        )}
        {users.length > 0 && (
          <p className="flex flex-wrap gap-x-3 gap-y-1 text-[13px] text-muted">
            {t.usedBy}
            {users.map(({ id, name }) => (
              <ProcedureLink key={id} id={id} className="link wrap-anywhere">
                {name || t.untitled}
              </ProcedureLink>
            ))}
          </p>
        )}
      </section>
      {procedure.type === "free" ? (
        <BodySection procedure={procedure} at={at} />
      ) : (
        <StepsEditor procedure={procedure} at={at} />
      )}
    </div>
  );
}
