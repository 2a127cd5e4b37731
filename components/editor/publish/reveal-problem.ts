const PATIENCE_MS = 10_000;
const POLL_MS = 100;

const CONTROLS = "input, textarea, select, [contenteditable], [role=switch]";

let timer: number | undefined;

/** Waits until the page at `href` has what `find` looks for. A newer wait ends it, so that the focus moves once. */
function whenShown(href: string, find: () => HTMLElement | undefined, show: (found: HTMLElement) => void): void {
  const deadline = Date.now() + PATIENCE_MS;
  clearInterval(timer);
  timer = window.setInterval(() => {
    const found = location.pathname + location.search === href ? find() : undefined;
    if (found || Date.now() > deadline) clearInterval(timer);
    if (!found) return;
    found.closest("details")?.setAttribute("open", "");
    show(found);
    found.scrollIntoView({ block: found.offsetHeight > innerHeight / 2 ? "start" : "center" });
  }, POLL_MS);
}

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

/** Once the page at `href` shows this error (`within` a selector), brings it into view and focuses its field. */
export function revealProblem(href: string, message: string, within = ""): void {
  // A closed step lists its problems too, and may have the same one as the step that was opened.
  const isIt = (error: HTMLElement) => error.textContent === message && !error.closest("[data-summary]");
  whenShown(
    href,
    () => all(`${within} [data-field-error]`).find(isIt),
    (error) => error.parentElement?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true }),
  );
}

function controlOf(named: HTMLElement): HTMLElement | null {
  if (named instanceof HTMLLabelElement) return named.control;
  const group = named.matches("legend") ? named.parentElement : named;
  return group?.querySelector(`:is(${CONTROLS}):not([type=radio]:not(:checked))`) ?? null;
}

function focusOn(named: HTMLElement): void {
  const target = controlOf(named) ?? named.closest("summary") ?? named;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** The same for the field, the group of fields or, failing those, the heading that the page calls `label`. */
export function revealField(href: string, label: string): void {
  // The first child leaves out "(optional)". The side panels have fields of their own.
  const isIt = (named: HTMLElement) =>
    [named.ariaLabel, named.textContent, named.firstChild?.textContent].includes(label) && !named.closest("dialog");
  const field = () => all("main :is(label, legend, fieldset[aria-label], [contenteditable])").find(isIt);
  const heading = () => all("main :is(h2, h3, summary > span)").find(isIt);
  whenShown(
    href,
    () => field() ?? heading(),
    (named) => {
      focusOn(named);
      // The Markdown editor loads after the heading that has its name.
      if (named.matches("h2")) whenShown(href, () => (named === document.activeElement ? field() : undefined), focusOn);
    },
  );
}
