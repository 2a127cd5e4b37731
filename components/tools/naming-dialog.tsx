import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { identifierFrom } from "@/lib/definition/identifier";
import { asCode } from "./key-field";

type Props = {
  title: string;
  label: { label: string; hint: string; example: string };
  identifier: {
    label: string;
    hint: string;
    taken: string[];
    initial?: string;
    check: (text: string) => string | undefined;
  };
  onAdd: (label: string, identifier: string) => void;
  onClose: () => void;
};

/** Asks what people will call a new thing. Its identifier follows from that unless one is given or written. */
export function NamingDialog({ title, label, identifier, onAdd, onClose }: Props) {
  const t = useMessages("ui");
  const [text, setText] = useState("");
  const [written, setWritten] = useState(identifier.initial);
  const [wasSent, setWasSent] = useState(false);
  const id = written ?? identifierFrom(text, identifier.taken);
  const isBlank = text.trim() === "";
  const error = identifier.check(id.trim());

  function submit() {
    setWasSent(true);
    if (isBlank || error) return;
    onAdd(text.trim(), id.trim());
    onClose();
  }

  return (
    <Dialog
      open
      size="sm"
      title={title}
      onOpenChange={onClose}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button type="submit" variant="primary">
            {t.add}
          </Button>
        </>
      }
    >
      <Field label={label.label} hint={label.hint} error={wasSent && isBlank ? t.required : undefined}>
        <Input
          aria-required
          maxLength={200}
          placeholder={label.example}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Field label={identifier.label} hint={identifier.hint} error={wasSent && !isBlank ? error : undefined}>
        <Input {...asCode} value={id} onChange={(event) => setWritten(event.target.value)} />
      </Field>
    </Dialog>
  );
}
