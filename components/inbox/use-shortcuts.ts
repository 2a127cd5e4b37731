import { useEffect, useEffectEvent } from "react";
import { z } from "zod";
import { useStored } from "./use-stored";

const enabledSchema = z.boolean().catch(true);

/** Single keys get in the way of dictation and some screen readers, so they can be switched off. */
export const useShortcutsEnabled = () => useStored("shortcuts", enabledSchema);

const OWNS_KEYS = "input:not([type=radio]), textarea, select, [role=dialog], [role=menu]";

/** Single keys, while nothing is being typed and no dialog or menu has the focus. */
function useLooseKeys(at: "document" | "window", act: (event: KeyboardEvent) => void): void {
  const [enabled] = useShortcutsEnabled();
  const onKey = useEffectEvent((event: Event) => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(event.target instanceof Element && event.target.closest(OWNS_KEYS))) act(event);
  });
  useEffect(() => {
    if (!enabled) return;
    window[at].addEventListener("keydown", onKey);
    return () => window[at].removeEventListener("keydown", onKey);
  }, [at, enabled]);
}

export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  useLooseKeys("document", (event) => {
    // A capital is no shortcut, since it begins a sentence: «Espera» must not resolve.
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    // Holding E must not resolve the whole queue.
    if (!event.repeat) action();
  });
}

/** A letter that no shortcut took is the start of a text, whose next letters must not act as shortcuts. */
export function useStrayLetter(startWriting: () => void): void {
  // A key reaches the window after the document, where the shortcuts listen.
  useLooseKeys("window", ({ key, defaultPrevented }) => {
    if (!defaultPrevented && /^[\p{L}¿¡]$/u.test(key)) startWriting();
  });
}
