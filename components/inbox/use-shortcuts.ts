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

/** Longer than the gap between two letters of a word. */
const PAUSE_MS = 400;

/** A shortcut that has not acted yet, because its letter may be the start of a word. */
let held: { letter: string; action: () => void; timer: number } | undefined;

function release() {
  const released = held;
  held = undefined;
  clearTimeout(released?.timer);
  return released;
}

const actNow = () => release()?.action();

/** An accent is typed with a dead key, as in «sí». */
const continuesWord = (key: string) => /^[\p{Ll} ']$|^Dead$/u.test(key);

/** With `waits`, for keys that change a conversation: «espera» must not resolve it, nor «gracias» give it back. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>, { waits = false } = {}): void {
  useLooseKeys("document", (event) => {
    // A capital is no shortcut, since it begins a sentence.
    const { key } = event;
    // One that does not apply just now does nothing. As a stray letter, it would send the next ones to the text box.
    const action = key in actions ? (actions[key] ?? (() => undefined)) : undefined;
    const isRepeat = event.repeat || held?.letter === key;
    if (!action || (held && !isRepeat)) return;
    event.preventDefault();
    // Holding E must not resolve the whole queue, nor a hasty second press type «ee».
    if (isRepeat) return;
    if (waits) held = { letter: key, action, timer: window.setTimeout(actNow, PAUSE_MS) };
    else action();
  });
}

/** A letter that no shortcut took begins a text, with any that was held. Its next letters must not act as shortcuts. */
export function useStrayLetter(startWriting: (begun: string) => void): void {
  // A key reaches the window after the document, where the shortcuts listen.
  useLooseKeys("window", ({ key, defaultPrevented }) => {
    if (defaultPrevented) return;
    if (held || /^[\p{L}¿¡]$/u.test(key)) startWriting(release()?.letter ?? "");
  });
  // A click, or a key that does not continue a word, shows that the held letter was a shortcut, so run it first.
  useEffect(() => {
    const settle = (event: Event) => {
      if (event instanceof KeyboardEvent && continuesWord(event.key)) return;
      if (event instanceof KeyboardEvent && /^(Escape|Backspace)$/.test(event.key)) release();
      else actNow();
    };
    const mounted = new AbortController();
    for (const type of ["keydown", "pointerdown"])
      window.addEventListener(type, settle, { capture: true, signal: mounted.signal });
    return () => {
      mounted.abort();
      release();
    };
  }, []);
}
