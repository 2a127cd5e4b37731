import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FileInput } from "@/components/ui/file-input";
import type { AgentView } from "@/lib/agents/agent-view";
import { MAX_FILE_BYTES, MAX_FILE_MB } from "@/lib/publishing/transfer/bounds";
import { useOpenAgent } from "./use-open-agent";

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("transfer").import;
  const { cancel } = useMessages("ui");
  const [file, setFile] = useState<File>();
  const { submit, reset, error, isBusy } = useOpenAgent(() => api.post<AgentView>("/agents/import", file), t.done);
  const isTooLarge = file !== undefined && file.size > MAX_FILE_BYTES;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={t.title}
      description={t.description}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>{cancel}</Button>
          <Button type="submit" variant="primary" disabled={!file || isTooLarge} loading={isBusy}>
            {t.submit}
          </Button>
        </>
      }
    >
      <Field label={t.file} hint={t.hint} error={isTooLarge ? t.tooLarge({ megabytes: MAX_FILE_MB }) : error?.message}>
        <FileInput
          accept=".json,application/json"
          file={file}
          onChange={(chosen) => {
            setFile(chosen);
            reset();
          }}
        />
      </Field>
    </Dialog>
  );
}
