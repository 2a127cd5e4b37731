import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Skeleton } from "@/components/ui/skeleton";
import { Textarea } from "@/components/ui/textarea";
import { VersionDiff } from "@/components/versions/version-diff";
import { MAX_NOTE } from "@/lib/agents/agent-view";
import { useDraftStore } from "../use-draft";
import { useProblemsQuery } from "../use-problems";
import { ProblemList } from "./problem-list";
import { publishDraft } from "./publish-draft";
import { TestResults } from "./test-results";
import { useTestGate } from "./use-test-gate";

export function PublishDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("editorPublish");
  const { cancel } = useMessages("ui");
  const { store, saved, waiting, refused, conflicts, outage } = useDraftStore();
  const problems = useProblemsQuery();
  const [note, setNote] = useState("");
  const gate = useTestGate();
  const publish = useMutation({
    mutationFn: () => publishDraft(store, { note, override: gate.override }),
    onError: () => Promise.all([problems.refetch(), gate.results.refetch()]),
  });

  if (publish.data) {
    const footer = (
      <>
        <ButtonLink href={`/agents/${saved.id}/widget`} onClick={onClose}>
          {t.install}
        </ButtonLink>
        <Button autoFocus variant="primary" onClick={onClose}>
          {t.finish}
        </Button>
      </>
    );
    return (
      <Dialog
        open
        onOpenChange={onClose}
        title={t.done({ version: publish.data.version })}
        description={t.doneBody}
        footer={footer}
      />
    );
  }

  const isStuck = Boolean(outage) || refused.length + conflicts.length > 0;
  const isChecking = waiting.length > 0 || problems.isFetching;
  const isClean = !isStuck && !isChecking && problems.data?.data.length === 0;
  const isProven = gate.results.data?.every(({ critical, status }) =>
    critical ? status === "passed" : status !== "failed",
  );
  const live = saved.publishedVersion ?? 0;

  function verdict() {
    if (isStuck) return <Callout tone="danger">{t.unsaved}</Callout>;
    if (isChecking) return <Skeleton />;
    return (
      <QueryBoundary query={problems}>
        {({ data }) => (
          <>
            {isClean && !saved.hasUnpublishedChanges && (
              <Callout tone="success">{t.upToDate({ version: live })}</Callout>
            )}
            {isClean && saved.hasUnpublishedChanges && isProven && <Callout tone="success">{t.ready}</Callout>}
            {isClean && publish.error && <Callout tone="danger">{publish.error.message}</Callout>}
            <ProblemList tone="danger" title={t.problems({ count: data.length })} problems={data} onFollow={onClose} />
          </>
        )}
      </QueryBoundary>
    );
  }

  return (
    <Dialog
      open
      size="lg"
      onOpenChange={onClose}
      title={t.title}
      description={t.description}
      footer={
        <>
          <Button onClick={onClose}>{cancel}</Button>
          <Button
            variant="primary"
            disabled={!isClean || !gate.isOpen || !saved.hasUnpublishedChanges}
            loading={publish.isPending}
            onClick={() => publish.mutate()}
          >
            {t.confirm({ version: live + 1 })}
          </Button>
        </>
      }
    >
      {verdict()}
      {saved.hasUnpublishedChanges && <TestResults gate={gate} onFollow={onClose} />}
      <ProblemList tone="warning" title={t.warnings} problems={problems.data?.warnings ?? []} onFollow={onClose} />
      {live > 0 && saved.hasUnpublishedChanges && (
        <section aria-label={t.changes({ version: live })} className="space-y-2">
          <h3 className="font-medium">{t.changes({ version: live })}</h3>
          <VersionDiff from={live} to="draft" />
        </section>
      )}
      {/* Shown once the tests have loaded. Any sooner it would take the dialog's focus and raise a phone's keyboard. */}
      {saved.hasUnpublishedChanges && !gate.results.isPending && (
        <Field label={t.note} hint={t.noteHint} optional>
          <Textarea rows={2} maxLength={MAX_NOTE} value={note} onChange={({ target }) => setNote(target.value)} />
        </Field>
      )}
    </Dialog>
  );
}
