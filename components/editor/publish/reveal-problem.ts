const PATIENCE_MS = 10_000;
const POLL_MS = 100;

/** Once the page at `href` shows this error (`within` a selector), brings it into view and focuses its field. */
export function revealProblem(href: string, message: string, within = ""): void {
  const deadline = Date.now() + PATIENCE_MS;
  const timer = setInterval(() => {
    const errors =
      location.pathname + location.search === href ? document.querySelectorAll(`${within} [data-field-error]`) : [];
    // A closed step lists its problems too, and may have the same one as the step that was opened.
    const error = [...errors].find((shown) => shown.textContent === message && !shown.closest("[data-summary]"));
    if (error || Date.now() > deadline) clearInterval(timer);
    error?.closest("details")?.setAttribute("open", "");
    error?.parentElement
      ?.querySelector<HTMLElement>("input, textarea, select, [contenteditable]")
      ?.focus({ preventScroll: true });
    error?.scrollIntoView({ block: "center" });
  }, POLL_MS);
}
