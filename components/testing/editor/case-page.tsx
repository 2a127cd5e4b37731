import { Play } from "lucide-react";
import { useEffect, useRef } from "react";
import { api } from "@/components/api/api";
import { ApiError, issueAt } from "@/components/api/api-error";
import { useMessages } from "@/components/i18n/use-messages";
import { useOpen } from "@/components/testing/place";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { toast } from "@/components/ui/toast";
import type { TestCase } from "@/lib/definition/test-case";
import type { RunView } from "@/lib/test-cases/views";
import { NEW_CASE } from "../place";
import { useCase, useTestsAction } from "../queries";
import { CustomerSection } from "./customer-section";
import { ExpectationsSection } from "./expectations-section";
import { MocksSection } from "./mocks-section";
import { useCaseDraft } from "./use-case-draft";

export function CasePage({ id }: { id: string }) {
  return id === NEW_CASE ? <CaseEditor /> : <SavedCase id={id} />;
}

function SavedCase({ id }: { id: string }) {
  return <QueryBoundary query={useCase(id)}>{(saved) => <CaseEditor saved={saved} />}</QueryBoundary>;
}

function CaseEditor({ saved }: { saved?: TestCase }) {
  const t = useMessages("testingEditor");
  const { open, openRun } = useOpen();
  const { content, change, error, save, ...draft } = useCaseDraft(saved);
  const run = useTestsAction((base, id: string) => api.post<RunView>(`${base}/runs`, { caseIds: [id] }));
  const section = { content, onChange: change, errorAt: (path: string) => issueAt(error, path) };
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (error) page.current?.querySelector("[data-field-error]")?.scrollIntoView({ block: "center" });
  }, [error]);

  function runIt({ id }: TestCase) {
    const onError = ({ message }: Error) => {
      toast(message, { tone: "danger" });
      open({ case: id });
    };
    run.mutate(id, { onSuccess: openRun, onError });
  }
  function close() {
    draft.discard();
    open();
  }
  const overwrite = (
    <Button size="sm" onClick={() => save(close, { overwrite: true })}>
      {t.overwrite}
    </Button>
  );

  return (
    <div ref={page} className="space-y-8">
      <Section title={saved ? t.title : t.newTitle}>
        <Field label={t.name} error={section.errorAt("name")}>
          <Input
            maxLength={200}
            placeholder={t.nameExample}
            value={content.name}
            onChange={({ target }) => change({ name: target.value })}
          />
        </Field>
        <Checkbox
          label={t.critical}
          hint={t.criticalHint}
          checked={content.critical}
          onCheckedChange={(critical) => change({ critical })}
        />
      </Section>
      <CustomerSection {...section} />
      <ExpectationsSection {...section} />
      <MocksSection {...section} />
      <div className="panel sticky bottom-3 space-y-2 p-2 shadow-pop">
        {error && (
          <Callout tone="danger" action={draft.isConflict && overwrite}>
            {error instanceof ApiError && error.issues.length > 0 ? t.checkFields : error.message}
          </Callout>
        )}
        <div className="flex flex-wrap items-center justify-end gap-2">
          <Button variant="ghost" className="mr-auto" onClick={close}>
            {draft.isDirty ? t.discard : t.close}
          </Button>
          <Button disabled={draft.isSaving || (saved && !draft.isDirty)} onClick={() => save(close)}>
            {t.save}
          </Button>
          <Button
            variant="primary"
            icon={Play}
            loading={draft.isSaving || run.isPending || run.isSuccess}
            onClick={() => (saved && !draft.isDirty ? runIt(saved) : save(runIt))}
          >
            {saved && !draft.isDirty ? t.run : t.saveAndRun}
          </Button>
        </div>
      </div>
    </div>
  );
}
