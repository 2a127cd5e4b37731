import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Calls `refocus` when the control that the keyboard is on goes away, which would leave it at the top of the page. */
export function useKeptFocus(root: RefObject<HTMLElement | null>, refocus: () => void) {
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    // The control that has the keyboard's focus. Taps are left out, since refocusing after one would raise a phone's
    // keyboard.
    let reached: Element | null = null;
    element.addEventListener("focusin", () => (reached = element.querySelector(":focus-visible")));
    const observer = new MutationObserver(() => {
      if (!reached || reached.isConnected) return;
      reached = null;
      if (document.activeElement === document.body) refocus();
    });
    observer.observe(element, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
}
