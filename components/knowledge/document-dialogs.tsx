import { useMutation } from "@tanstack/react-query";
import { type ComponentProps, useState } from "react";
import { api } from "@/components/api/api";
import { ApiError, issueAt } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog, type DialogProps } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { MAX_TITLE } from "@/lib/knowledge/bounds";
import { type DocumentDetail, type DocumentView, isSameName } from "@/lib/knowledge/views";
import { useDocuments } from "./use-documents";
import { useSendDocument } from "./use-send-document";

// These stay mounted while closed, so a slip of the Escape key loses no text.

type Opening = Pick<DialogProps, "open" | "onOpenChange">;

function Footer({ label, loading, onCancel }: { label: string; loading: boolean; onCancel: () => void }) {
  return (
    <>
      <Button onClick={onCancel}>{useMessages("ui").cancel}</Button>
      <Button type="submit" variant="primary" loading={loading}>
        {label}
      </Button>
    </>
  );
}

export function WriteDialog({ document, ...opening }: Opening & { document?: DocumentDetail }) {
  const t = useMessages("knowledge").form;
  const { revision } = useDraft();
  const send = useSendDocument();
  /** `base` is the draft's revision when typing began. After a conflict has been shown, saving again wins. */
  const [typed, setTyped] = useState<{ title: string; text: string; base?: number }>();
  const { title, text } = typed ?? document ?? { title: "", text: "" };
  const type = (changes: object) => setTyped({ title, text, base: typed ? typed.base : revision, ...changes });
  const save = useMutation({
    mutationFn: () => send({ title, text }, document?.id, { headers: { "if-match": String(typed?.base ?? revision) } }),
    onSuccess: close,
    onError(error) {
      if (error instanceof ApiError && error.status === 409) setTyped((now) => now && { ...now, base: undefined });
    },
  });
  function close() {
    setTyped(undefined);
    save.reset();
    opening.onOpenChange(false);
  }
  const { data: others = [] } = useDocuments();
  const isTaken = !document && !save.isPending && others.some((other) => isSameName(other.title, title));
  const [titleError, textError] = [issueAt(save.error, "title"), issueAt(save.error, "text")];

  return (
    <Dialog
      {...opening}
      size="lg"
      title={document ? t.editTitle : t.newTitle}
      onSubmit={save.mutate}
      footer={<Footer label={isTaken ? t.replace : t.save} loading={save.isPending} onCancel={close} />}
    >
      <Field label={t.title} hint={t.titleHint} error={titleError}>
        <Input
          value={title}
          maxLength={MAX_TITLE}
          placeholder={t.titleExample}
          onChange={({ target }) => type({ title: target.value })}
        />
      </Field>
      {isTaken && <Callout tone="warning">{t.taken}</Callout>}
      <Field label={t.text} hint={t.textHint} error={textError}>
        <Textarea
          rows={10}
          value={text}
          placeholder={t.textExample}
          onChange={({ target }) => type({ text: target.value })}
        />
      </Field>
      {save.error && !titleError && !textError && <Callout tone="danger">{save.error.message}</Callout>}
    </Dialog>
  );
}

type LineProps = Opening & {
  title: string;
  action: string;
  field: { name: string; label: string; hint: string; initial?: string };
  input: ComponentProps<typeof Input>;
  onSave: (value: string) => Promise<unknown>;
};

/** Asks for one line of text. */
function LineDialog({ action, field, input, onSave, ...dialog }: LineProps) {
  const [typed, setTyped] = useState<string>();
  const value = typed ?? field.initial ?? "";
  const save = useMutation({ mutationFn: () => onSave(value), onSuccess: close });
  function close() {
    setTyped(undefined);
    save.reset();
    dialog.onOpenChange(false);
  }
  return (
    <Dialog
      {...dialog}
      onSubmit={save.mutate}
      footer={<Footer label={action} loading={save.isPending} onCancel={close} />}
    >
      <Field label={field.label} hint={field.hint} error={issueAt(save.error, field.name) ?? save.error?.message}>
        <Input {...input} value={value} onChange={({ target }) => setTyped(target.value)} />
      </Field>
    </Dialog>
  );
}

export function RenameDialog({ document, ...opening }: Opening & { document: DocumentView }) {
  const t = useMessages("knowledge");
  const { agentId, perform } = useDraft();
  return (
    <LineDialog
      {...opening}
      title={t.rename}
      action={t.form.save}
      field={{ name: "title", label: t.form.title, hint: t.form.titleHint, initial: document.title }}
      input={{ maxLength: MAX_TITLE }}
      onSave={(title) => perform(() => api.patch(`/agents/${agentId}/documents/${document.id}`, { title }))}
    />
  );
}

export function ImportDialog(opening: Opening) {
  const t = useMessages("knowledge");
  const send = useSendDocument();
  return (
    <LineDialog
      {...opening}
      title={t.import}
      action={t.form.import}
      field={{ name: "url", label: t.form.url, hint: t.form.urlHint }}
      input={{ inputMode: "url", autoCapitalize: "none", spellCheck: false, placeholder: t.form.urlExample }}
      // People leave out the `https://`.
      onSave={(url) => send({ url: url.includes("://") ? url : `https://${url.trim()}` })}
    />
  );
}
