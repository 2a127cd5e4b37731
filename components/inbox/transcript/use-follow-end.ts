import { useLayoutEffect, useRef, useState } from "react";

const NEAR_END = 60;

/** Keeps a scroller at its end as it or its content changes size, unless the reader has scrolled up. */
export function useFollowEnd() {
  const scroller = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const lastTop = useRef(0);
  const [isAway, setIsAway] = useState(false);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => follows.current && element.scrollTo(0, element.scrollHeight));
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, []);

  function onScroll() {
    if (!scroller.current) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller.current;
    // Stop following only on an upward scroll. Distance from the end is not enough, since new content adds to it too.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) follows.current = true;
    else if (scrollTop < lastTop.current) follows.current = false;
    lastTop.current = scrollTop;
    setIsAway(!follows.current);
  }
  return { scroller, onScroll, isAway, toEnd: () => scroller.current?.scrollTo(0, scroller.current.scrollHeight) };
}
