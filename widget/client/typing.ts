import { TYPING_EVERY_MS, TYPING_SHOWN_MS } from "@/lib/protocol/stream";

/** Both directions: how long the team's signal shows, and how often the customer's is sent. */
export function createTyping(signal: () => Promise<unknown>, changed: () => void) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let typedAt = 0;

  function show(shown: boolean) {
    clearTimeout(timer);
    timer = shown ? setTimeout(show, TYPING_SHOWN_MS, false) : undefined;
    changed();
  }

  return {
    show,
    isShown: () => Boolean(timer),
    type() {
      if (Date.now() - typedAt < TYPING_EVERY_MS) return;
      typedAt = Date.now();
      signal().catch(() => {});
    },
  };
}
