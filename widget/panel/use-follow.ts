import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Keeps a scrolling element at its end as it grows or shrinks, until the reader scrolls up. */
export function useFollow() {
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const [away, setAway] = useState(false);

  function onScroll() {
    if (!scroller.current?.clientHeight) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    if (scrollHeight - scrollTop - clientHeight < 8) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
    setAway(!following.current);
  }

  function toEnd() {
    const element = scroller.current;
    if (!element) return;
    // A card taller than the view is shown from its question, not from its buttons.
    const card = element.querySelector<HTMLElement>(".message:last-of-type [data-status=pending]");
    element.scrollTop = card ? card.offsetTop - 12 : element.scrollHeight;
    lastTop.current = element.scrollTop;
    following.current = true;
    setAway(false);
  }

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      // The scroll event comes a frame late, and a token may come first.
      onScroll();
      // The whole field, so that its error is not left under the keyboard.
      const typingIn = element.querySelector(".field:focus-within");
      if (typingIn) typingIn.scrollIntoView({ block: "nearest" });
      else if (following.current) toEnd();
    });
    for (const observed of [element, ...element.children]) observer.observe(observed);
    return () => observer.disconnect();
  }, []);

  return { scroller, away, onScroll, toEnd };
}
