import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { ApiError } from "@/components/api/api-error";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { toast } from "@/components/ui/toast";
import type { VersionView } from "@/lib/agents/agent-view";
import { messages } from "./messages";

/** Shown while the draft's documents differ from the live version's. */
export function PublishDocuments() {
  const t = useMessages(messages).publish;
  const { store, saved } = useDraftStore();
  const [isAsking, setIsAsking] = useState(false);
  const { data: live } = useQuery({
    queryKey: ["agents", saved.id, "documents-of", saved.publishedVersion],
    queryFn: async () =>
      (await api.get<VersionView>(`/agents/${saved.id}/versions/${saved.publishedVersion}`)).definition.documents,
    enabled: saved.publishedVersion !== null,
    staleTime: "static",
  });
  if (!live || JSON.stringify(live) === JSON.stringify(saved.draft.documents)) return null;

  async function publish() {
    const { version } = await store
      .perform((revision) =>
        api.post<{ version: number }>(
          `/agents/${saved.id}/publish`,
          { only: "documents" },
          { headers: { "if-match": `${revision}` } },
        ),
      )
      .catch((error) => {
        // The refusal's own message starts with a path, which is for programs.
        throw error instanceof ApiError && error.issues[0] ? new Error(error.issues[0].message) : error;
      });
    setIsAsking(false);
    toast(t.done(version));
  }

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
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        tone="primary"
        title={t.title}
        description={t.body}
        confirmLabel={t.action}
        onConfirm={publish}
      />
    </>
  );
}
