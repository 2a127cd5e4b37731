import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import { TestResults } from "@/components/editor/publish/test-results";
import { useTestGate } from "@/components/editor/publish/use-test-gate";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { toast } from "@/components/ui/toast";
import { useVersion } from "@/components/versions/use-version";
import type { Only } from "@/lib/agents/candidate";
import type { Definition } from "@/lib/definition/schema/definition";
import { sourceIdsIn } from "@/lib/definition/source-pages";

/** Shown while the draft's documents differ from the live version's. */
export function PublishDocuments() {
  const t = useMessages("knowledge").publish;
  const { saved } = useDraftStore();
  const [isAsking, setIsAsking] = useState(false);
  const { data: live } = useVersion(saved.publishedVersion);
  // A site that the draft has tells of its own changes.
  const sites = sourceIdsIn(saved.draft.documents);
  const rest = ({ documents }: Definition) =>
    JSON.stringify(documents.filter(({ source = "" }) => !sites.includes(source)));
  if (!live || rest(live) === rest(saved.draft)) return null;

  return (
    <>
      <Callout
        tone="accent"
        action={
          <Button size="sm" onClick={() => setIsAsking(true)}>
            {t.action}
          </Button>
        }
      >
        {t.pending}
      </Callout>
      {isAsking && <PublishPart only="documents" words={t} onClose={() => setIsAsking(false)} />}
    </>
  );
}

type PartProps = {
  only: NonNullable<Only>;
  words: { title: string; body: string; action: string; done: (values: { version: number }) => string };
  onClose: () => void;
  children?: ReactNode;
};

/** Asks before publishing a part of the draft on top of the live version. */
export function PublishPart({ only, words: t, onClose, children }: PartProps) {
  const { store, saved } = useDraftStore();
  const gate = useTestGate(only);

  async function publish() {
    const { version } = await store
      .perform((revision) =>
        api.post<{ version: number }>(
          `/agents/${saved.id}/publish`,
          { only, override: gate.override },
          { headers: { "if-match": `${revision}` } },
        ),
      )
      .catch((error) => {
        gate.results.refetch();
        // The refusal's own message starts with a path, which is for programs.
        throw error instanceof ApiError && error.issues[0] ? new Error(error.issues[0].message) : error;
      });
    onClose();
    toast(t.done({ version }));
  }

  return (
    <ConfirmDialog
      open
      size="md"
      onOpenChange={onClose}
      tone="primary"
      title={t.title}
      description={t.body}
      confirmLabel={t.action}
      disabled={!gate.isOpen}
      onConfirm={publish}
    >
      <TestResults gate={gate} onFollow={onClose} />
      {children}
    </ConfirmDialog>
  );
}
