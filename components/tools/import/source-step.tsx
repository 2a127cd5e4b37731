import { useMutation } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { FileButton } from "@/components/knowledge/uploads";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, FieldGroup } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { Offer } from "@/lib/tools/sources/offer";
import { asCode } from "../key-field";
import { credentialsToSend, type StepProps, unplaced } from "./choices";
import { Credentials } from "./credentials";

export function SourceStep({
  source,
  choices,
  onChange,
  onClose,
  onOffer,
}: StepProps & { onOffer: (offer: Offer) => void }) {
  const t = useMessages("toolsImport");
  const ui = useMessages("ui");
  const { agentId } = useDraft();
  const { url, credentials = [] } = choices;
  const isMcp = source === "mcp";

  function bodyFor(file: File | undefined) {
    if (!file) return isMcp ? { url, credentials: credentialsToSend(credentials) } : { url };
    const form = new FormData();
    form.set("file", file);
    return form;
  }
  const read = useMutation({
    mutationFn: (file?: File) => api.post<Offer>(`/agents/${agentId}/tool-sources/${source}`, bodyFor(file)),
    onSuccess: onOffer,
  });
  const isFile = read.variables !== undefined;
  const failure = issueAt(read.error, "url") ?? unplaced(read.error, /^credentials/);

  return (
    <Dialog
      open
      title={t[source]}
      description={isMcp ? t.mcpIntro : t.openapiIntro}
      onOpenChange={onClose}
      onSubmit={() => read.mutate(undefined)}
      footer={
        <>
          <Button onClick={onClose}>{ui.cancel}</Button>
          <Button type="submit" variant="primary" disabled={read.isPending} loading={read.isPending && !isFile}>
            {t.next}
          </Button>
        </>
      }
    >
      <Field label={isMcp ? t.server : t.documentUrl} error={isFile ? undefined : failure}>
        <Input
          {...asCode}
          inputMode="url"
          placeholder={isMcp ? t.mcpExample : t.documentExample}
          value={url}
          onChange={({ target }) => onChange({ url: target.value })}
        />
      </Field>
      {isMcp ? (
        <Credentials
          isMcp
          server={url}
          value={credentials}
          error={read.error}
          onChange={(value) => onChange({ credentials: value })}
        />
      ) : (
        <FieldGroup label={t.orFile} hint={t.fileHint} error={isFile ? failure : undefined}>
          <FileButton
            accept=".json,.yaml,.yml,.txt"
            disabled={read.isPending}
            loading={read.isPending && isFile}
            onFiles={([file]) => file && read.mutate(file)}
          >
            {t.chooseFile}
          </FileButton>
        </FieldGroup>
      )}
    </Dialog>
  );
}
