import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { startDownload } from "@/components/api/start-download";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";

/** Nobody can see, and so type, a doubled or non-breaking space, or how an accent is encoded. */
const asShown = (name: string) => name.normalize().replace(/\s+/g, " ").trim();

function DeleteWorkspaceDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("data").workspace;
  const { name } = useSignedIn().workspace;
  const [typed, setTyped] = useState("");
  async function remove() {
    await api.delete(`/workspace?${new URLSearchParams({ name })}`);
    // A full load, which leads to another workspace of theirs or to signing in.
    location.assign("/");
  }
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.confirmTitle({ name })}
      description={t.consequence}
      confirmLabel={t.confirm}
      disabled={asShown(typed) !== asShown(name)}
      onConfirm={remove}
    >
      <p>{t.accounts}</p>
      <Field label={t.typeName} hint={name}>
        <Input value={typed} autoComplete="off" spellCheck={false} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}

/** Exports or deletes the workspace. Shown only to owners. */
export function WholeWorkspace() {
  const t = useMessages("data").workspace;
  const [asking, setAsking] = useState(false);
  return (
    <Section title={t.title} description={t.description}>
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} onClick={() => startDownload("/workspace/export")}>
          {t.export}
        </Button>
        <Button variant="danger" icon={Trash2} onClick={() => setAsking(true)}>
          {t.delete}
        </Button>
      </div>
      {asking && <DeleteWorkspaceDialog onClose={() => setAsking(false)} />}
    </Section>
  );
}
