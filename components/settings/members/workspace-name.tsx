import { Pencil } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { TextField } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { FormDialog } from "../form-dialog";

export function WorkspaceName() {
  const t = useMessages("settingsMembers").workspace;
  const { name } = useSignedIn().workspace;
  const [renaming, setRenaming] = useState(false);
  return (
    <Section title={t.title}>
      <div className="panel flex items-center justify-between gap-3 px-4 py-3">
        <p className="wrap-anywhere font-medium">{name}</p>
        <Button icon={Pencil} onClick={() => setRenaming(true)}>
          {t.rename}
        </Button>
      </div>
      {renaming && (
        <FormDialog
          title={t.rename}
          submitLabel={t.save}
          send={(values) => api.patch("/workspace", values)}
          onClose={() => setRenaming(false)}
        >
          <TextField name="name" label={t.name} defaultValue={name} autoComplete="organization" />
        </FormDialog>
      )}
    </Section>
  );
}
