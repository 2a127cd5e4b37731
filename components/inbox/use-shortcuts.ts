import { useEffect, useEffectEvent } from "react";
import { z } from "zod";
import { useStored } from "./use-stored";

const enabledSchema = z.boolean().catch(true);

/** Single keys get in the way of dictation and some screen readers, so they can be switched off. */
export const useShortcutsEnabled = () => useStored("shortcuts", enabledSchema);

const OWNS_KEYS = "input:not([type=radio]), textarea, select, [role=dialog], [role=menu]";

/** Single keys, which act only while nothing is being typed and no dialog or menu has the focus. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const [enabled] = useShortcutsEnabled();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest(OWNS_KEYS))) return;
    const action = actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    // Holding E must not resolve the whole queue.
    if (!repeat) action();
  });
  useEffect(() => {
    if (!enabled) return;
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [enabled]);
}
