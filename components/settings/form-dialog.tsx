"use client";

import { type ReactNode, useRef } from "react";
import { Fields, useSubmission, type Values, valuesOf } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useChange } from "./use-resource";

type Props<Result> = {
  title: string;
  description?: string;
  submitLabel: string;
  send: (values: Values) => Promise<Result>;
  /** What to show instead of closing: a link or a key to copy. */
  outcome?: (result: Result) => ReactNode;
  onClose: () => void;
  children: ReactNode;
};

/** A dialog with a form. It is open for as long as it is mounted. */
export function FormDialog<Result>({ submitLabel, send, outcome, onClose, children, ...heading }: Props<Result>) {
  const t = useMessages("ui");
  const change = useChange();
  const fields = useRef<HTMLFieldSetElement>(null);
  const submission = useSubmission(async (values) => {
    const result = await change(send(values));
    if (!outcome) onClose();
    return result;
  });

  if (outcome && submission.isSuccess) {
    return (
      <Dialog open onOpenChange={onClose} title={heading.title} footer={<Button onClick={onClose}>{t.close}</Button>}>
        {outcome(submission.data)}
      </Dialog>
    );
  }
  return (
    <Dialog
      {...heading}
      open
      onOpenChange={onClose}
      onSubmit={() => submission.mutate(valuesOf(fields.current?.form ?? null))}
      footer={
        <>
          <Button onClick={onClose}>{t.cancel}</Button>
          <Button type="submit" variant="primary" loading={submission.isPending}>
            {submitLabel}
          </Button>
        </>
      }
    >
      <fieldset ref={fields} className="min-w-0 space-y-4">
        <Fields submission={submission}>{children}</Fields>
      </fieldset>
    </Dialog>
  );
}
