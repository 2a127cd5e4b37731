import { useEffect, useRef } from "react";

const isShown = (element: Element) => element.getClientRects().length > 0;

/**
 * For a tab that swaps what it shows, and with it the button that was just pressed. When `view` changes and nothing
 * is left with the focus, the new heading takes it, so that a keyboard does not start again from the top.
 */
export function useKeepFocus(view: string | undefined): void {
  const last = useRef(view);
  useEffect(() => {
    if (last.current === view) return;
    last.current = view;
    const { activeElement, body } = document;
    if (activeElement && activeElement !== body && isShown(activeElement)) return;
    const heading = [...document.querySelectorAll<HTMLElement>("#content h2")].find(isShown);
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [view]);
}
