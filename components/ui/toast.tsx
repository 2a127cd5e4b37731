"use client";

import { CircleAlert, CircleCheck, type LucideIcon, X } from "lucide-react";
import { Toast } from "radix-ui";
import { useEffect, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button, IconButton } from "./button";

type Options = {
  tone?: "success" | "danger";
  undo?: () => void;
  icon?: LucideIcon;
  action?: { label: string; run: () => void };
};
type Notice = Options & { id: number; message: string };

const listeners = new Set<(notice: Notice) => void>();
let count = 0;

export function toast(message: string, options: Options = {}): void {
  for (const listener of listeners) listener({ id: count++, message, ...options });
}

/** Presses the newest Undo that is still on screen. */
export function undoNewest(): void {
  [...document.querySelectorAll<HTMLElement>(".toasts [data-undo]")].at(-1)?.click();
}

/** Escape is also how one leaves a field, and that must not take away an Undo or an error. */
function keepWhenLeavingField(event: KeyboardEvent) {
  const { target } = event;
  if (!(target instanceof Element) || target.closest("[role=dialog]")) return;
  if (target.matches("textarea, select, input:not([type=search])")) event.preventDefault();
}

export function Toaster() {
  const t = useMessages("ui");
  const [notices, setNotices] = useState<Notice[]>([]);
  useEffect(() => {
    // The same words again replace the earlier notice, unless that would take its Undo away.
    const show = (notice: Notice) =>
      setNotices((shown) => [
        ...shown.filter(({ message, undo }) => undo || message !== notice.message).slice(-2),
        notice,
      ]);
    listeners.add(show);
    return () => void listeners.delete(show);
  }, []);

  return (
    <Toast.Provider label={t.notification}>
      {notices.map(
        ({ id, message, tone, icon: Icon = CircleCheck, undo, action = undo && { label: t.undo, run: undo } }) => (
          <Toast.Root
            key={id}
            duration={action || tone === "danger" ? 10_000 : 4000}
            onEscapeKeyDown={keepWhenLeavingField}
            onOpenChange={() => setNotices((shown) => shown.filter((notice) => notice.id !== id))}
            className="panel pointer-events-auto flex items-center gap-2.5 py-2 pr-2 pl-3 shadow-pop motion-safe:animate-appear"
          >
            {tone === "danger" ? (
              <CircleAlert className="size-4 shrink-0 text-danger" />
            ) : (
              <Icon className="size-4 shrink-0 text-success" />
            )}
            <Toast.Description className="wrap-anywhere min-w-0 flex-1">{message}</Toast.Description>
            {action && (
              <Toast.Action asChild altText={action.label}>
                <Button size="sm" data-undo={undo && true} onClick={action.run}>
                  {action.label}
                </Button>
              </Toast.Action>
            )}
            <Toast.Close asChild>
              <IconButton icon={X} label={t.close} size="sm" />
            </Toast.Close>
          </Toast.Root>
        ),
      )}
      <Toast.Viewport
        label={t.notifications}
        className="toasts pointer-events-none fixed inset-x-3 bottom-4 z-60 mx-auto flex max-w-sm flex-col gap-2 outline-none"
      />
    </Toast.Provider>
  );
}
