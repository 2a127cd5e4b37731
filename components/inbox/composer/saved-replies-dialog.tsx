import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { TextField, useFieldError, type Values } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { FormDialog } from "@/components/settings/form-dialog";
import { RemoveButton } from "@/components/settings/remove-button";
import { Button, IconButton } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Textarea } from "@/components/ui/textarea";
import type { SavedReply } from "@/lib/inbox/saved-replies";
import { MAX_NAME_LENGTH } from "@/lib/inbox/vocabulary";
import { useSavedReplies } from "../queries";

export function SavedRepliesDialog({ onInsert, onClose }: { onInsert: (text: string) => void; onClose: () => void }) {
  const t = useMessages("inboxComposer").saved;
  const query = useSavedReplies();
  const [edited, setEdited] = useState<Partial<SavedReply>>();
  const save = (values: Values) =>
    edited?.id ? api.put(`/saved-replies/${edited.id}`, values) : api.post("/saved-replies", values);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setEdited({})}>
      {t.add}
    </Button>
  );

  const row = (reply: SavedReply) => (
    <li key={reply.id} className="flex items-center gap-1 py-1">
      <button
        type="button"
        className="min-w-0 flex-1 rounded-md px-2 py-1.5 text-left hover:bg-subtle"
        onClick={() => {
          onInsert(reply.text);
          onClose();
        }}
      >
        <span className="sr-only">{t.insert}</span> <span className="block truncate font-medium">{reply.name}</span>
        <span className="wrap-anywhere line-clamp-2 text-[13px] text-muted">{reply.text}</span>
      </button>
      <IconButton icon={Pencil} size="sm" label={t.edit({ name: reply.name })} onClick={() => setEdited(reply)} />
      <RemoveButton path={`/saved-replies/${reply.id}`} verb={t.remove} name={reply.name} consequence={t.consequence} />
    </li>
  );

  return (
    <Dialog open onOpenChange={onClose} title={t.title} description={t.description} footer={add}>
      <QueryBoundary query={query}>
        {(replies) =>
          replies.length > 0 ? (
            <ul className="-mx-2 divide-y">{replies.map(row)}</ul>
          ) : (
            <p className="text-muted">{t.none}</p>
          )
        }
      </QueryBoundary>
      {edited && (
        <FormDialog
          title={edited.name ? t.edit({ name: edited.name }) : t.add}
          submitLabel={t.save}
          send={save}
          onClose={() => setEdited(undefined)}
        >
          <TextField name="name" label={t.name} maxLength={MAX_NAME_LENGTH} defaultValue={edited.name} />
          <TextArea label={t.text} text={edited.text} />
        </FormDialog>
      )}
    </Dialog>
  );
}

function TextArea({ label, text }: { label: string; text?: string }) {
  return (
    <Field label={label} error={useFieldError("text")}>
      <Textarea name="text" rows={5} defaultValue={text} />
    </Field>
  );
}
