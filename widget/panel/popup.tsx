/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isComposing } from "./composer";

type Props = { open: boolean; fullScreen: boolean; title: string; onClose(): void; children: ComponentChildren };

/** Beside the page on a large screen. On a phone it covers the page, and so is modal. */
export function Popup({ open, fullScreen, title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    const viewport = window.visualViewport;
    if (!element || !open) return;
    if (fullScreen) element.showModal();
    else element.show();
    // On a phone, focusing the composer would raise the keyboard over what there is to read.
    element.querySelector<HTMLElement>(fullScreen ? ".scroller" : ".composer textarea")?.focus();

    // A phone's keyboard shrinks only the visual viewport, and would cover a panel as tall as the page.
    const fit = () => {
      const unzoomed = fullScreen && viewport && viewport.scale < 1.01;
      element.style.cssText = unzoomed ? `top:${viewport.offsetTop}px;height:${viewport.height}px` : "";
    };
    const shown = new AbortController();
    for (const name of ["resize", "scroll"]) viewport?.addEventListener(name, fit, { signal: shown.signal });
    fit();
    return () => {
      shown.abort();
      element.close();
    };
  }, [open, fullScreen]);

  function onKeyDown(event: KeyboardEvent) {
    // To the page these keys seem typed outside any field, and would set off its shortcuts.
    event.stopPropagation();
    if (event.key === "Escape" && !isComposing(event)) onClose();
  }

  return (
    <dialog ref={dialog} class={fullScreen ? "full" : ""} aria-label={title} onKeyDown={onKeyDown} onCancel={onClose}>
      {children}
    </dialog>
  );
}
