"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "./button";

const widths = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-3xl" };

export type DialogProps = {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  description?: ReactNode;
  size?: keyof typeof widths;
  /** Buttons, the main one last. */
  footer?: ReactNode;
  /** Makes the dialog a form, which Enter or a `type="submit"` button of the footer sends. */
  onSubmit?: () => void;
  children?: ReactNode;
};

export function Dialog({
  open,
  onOpenChange,
  title,
  description,
  size = "md",
  footer,
  onSubmit,
  children,
}: DialogProps) {
  const t = useMessages("ui");
  // Radix returns focus only to its own trigger, and these dialogs open from anywhere.
  const opener = useRef<Element>(null);
  const Body = onSubmit ? "form" : "div";
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-start justify-center bg-black/45 p-3 sm:pt-[9vh]">
          <Primitive.Content
            {...(!description && { "aria-describedby": undefined })}
            onOpenAutoFocus={() => {
              opener.current = document.activeElement;
            }}
            // A stray tap beside it must not throw away what was typed, or a key that is shown once.
            onInteractOutside={(event) => footer && event.preventDefault()}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
            className={clsx(
              "relative flex max-h-full w-full flex-col rounded-xl border bg-surface shadow-pop outline-none motion-safe:animate-appear",
              widths[size],
            )}
          >
            <div className="px-5 pt-5 pr-12 pb-3">
              <Primitive.Title className="wrap-anywhere font-semibold text-base">{title}</Primitive.Title>
              {description && <Primitive.Description className="mt-1 text-muted">{description}</Primitive.Description>}
            </div>
            <Body
              // The browser would word its own refusals, in its language rather than the dashboard's.
              {...(onSubmit && { noValidate: true })}
              className="flex min-h-0 flex-col"
              onSubmit={(event) => {
                event.preventDefault();
                event.stopPropagation();
                onSubmit?.();
              }}
            >
              <div className="relative space-y-4 overflow-y-auto px-5 pt-1 pb-5 empty:p-1">{children}</div>
              {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>}
            </Body>
            <Primitive.Close asChild>
              <IconButton
                icon={X}
                label={t.close}
                size="sm"
                className="absolute top-4 right-4 pointer-coarse:top-3 pointer-coarse:right-3"
              />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
