const PATIENCE_MS = 10_000;
const POLL_MS = 100;

const CONTROLS = "input, textarea, select, [contenteditable=true], [role=switch]";

/** Some words in the whole text of a field. */
export type TextMatch = { text: string; from: number; to: number };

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
    ({ parentElement: notes }) => {
      notes?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
      // The Markdown editor is beside its notes, and loads after them.
      if (notes?.id) whenShown(href, () => all(`[contenteditable][aria-describedby="${notes.id}"]`)[0], focusOn);
    },
  );
}

function controlOf(named: HTMLElement): HTMLElement | null {
  if (named instanceof HTMLLabelElement) return named.control;
  if (named.matches(CONTROLS)) return named;
  const group = named.matches("legend") ? named.parentElement : named;
  return group?.querySelector(`:is(${CONTROLS}):not([type=radio]:not(:checked))`) ?? null;
}

function focusOn(named: HTMLElement): void {
  const target = controlOf(named) ?? named.closest("summary") ?? named;
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** The box that holds a text: at `named` if it can be, since a step or a row may repeat another's. */
function boxWith(text: string, named: HTMLElement) {
  const boxes = [
    ...document.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>("main :is(input, textarea)"),
  ].filter(
    // Only a box for text has a selection.
    (box) => box.value === text && box.selectionStart !== null && !box.closest("dialog"),
  );
  return boxes.find((box) => box === controlOf(named) || named.contains(box)) ?? boxes[0];
}

async function selectInMarkdown(content: HTMLElement, { from, to }: TextMatch) {
  const { EditorView } = await import("@codemirror/view");
  const view = EditorView.findFromDOM(content);
  if (!view || to > view.state.doc.length) return;
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
}

/**
 * The same for the field, the group of fields or, failing those, the heading that the page calls `label`. With a
 * `match`, it goes on to the box that has those words, and selects them.
 */
export function revealField(href: string, label: string, match?: TextMatch): void {
  // The first child leaves out "(optional)". The side panels have fields of their own.
  const isIt = (named: HTMLElement) =>
    [named.ariaLabel, named.textContent, named.firstChild?.textContent].includes(label) && !named.closest("dialog");
  const field = () => all("main :is(label, legend, fieldset[aria-label], [contenteditable=true])").find(isIt);
  const heading = () => all("main :is(h2, h3, summary > span)").find(isIt);

  function find() {
    const named = field() ?? heading();
    return (named && match && boxWith(match.text, named)) ?? named;
  }

  function show(found: HTMLElement) {
    const isBox = found instanceof HTMLInputElement || found instanceof HTMLTextAreaElement;
    if (match && isBox) found.setSelectionRange(match.from, match.to);
    focusOn(found);
    if (match && found.isContentEditable) void selectInMarkdown(found, match);
    // The Markdown editor loads after the heading that has its name.
    if (found.matches("h2")) whenShown(href, () => (found === document.activeElement ? field() : undefined), show);
  }

  whenShown(href, find, show);
}
