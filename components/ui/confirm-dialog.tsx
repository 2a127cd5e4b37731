"use client";

import { useMutation } from "@tanstack/react-query";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "./button";
import { Callout } from "./callout";
import { Dialog, type DialogProps } from "./dialog";

type Props = Pick<DialogProps, "open" | "onOpenChange" | "title" | "description" | "size" | "children"> & {
  confirmLabel: string;
  tone?: "danger" | "primary";
  disabled?: boolean;
  /** The dialog waits for it, then closes, or stays and shows its error. */
  onConfirm: () => unknown;
};

export function ConfirmDialog({
  confirmLabel,
  tone = "danger",
  disabled,
  onConfirm,
  onOpenChange,
  children,
  ...props
}: Props) {
  const t = useMessages("ui");
  const confirm = useMutation({ mutationFn: async () => onConfirm(), onSuccess: () => onOpenChange(false) });
  function close() {
    confirm.reset();
    onOpenChange(false);
  }
  return (
    <Dialog
      size="sm"
      {...props}
      onOpenChange={close}
      footer={
        <>
          <Button onClick={close}>{t.cancel}</Button>
          <Button variant={tone} disabled={disabled} loading={confirm.isPending} onClick={() => confirm.mutate()}>
            {confirmLabel}
          </Button>
        </>
      }
    >
      {children}
      {confirm.error && <Callout tone="danger">{confirm.error.message}</Callout>}
    </Dialog>
  );
}
