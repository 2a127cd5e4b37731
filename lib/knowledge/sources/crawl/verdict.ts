// A site that is broken often answers as if it were well. These decide what a crawl's findings are allowed to change.
import { isPdf } from "./addresses";
import type { Visit } from "./run";
import type { Held } from "./shelf";

type Pages = Map<string, Pick<Held, "title" | "characters" | "documentId" | "url">>;
type Visits = Map<string, Pick<Visit, "outcome" | "found">>;

/** With fewer pages, losing most of them is no surprise. */
const MANY_PAGES = 10;

const heldThat = (held: Pages, visits: Visits, ...outcomes: Visit["outcome"][]) =>
  [...held].flatMap(([key, page]) => (outcomes.some((outcome) => outcome === visits.get(key)?.outcome) ? [page] : []));

const lengthOf = (pages: { characters?: number }[]) => pages.reduce((sum, { characters = 0 }) => sum + characters, 0);

/** Whether one page, such as a maintenance notice or a parked domain's, now answers for the whole site. */
export function isStandIn(held: Pages, visits: Visits): boolean {
  // Files often go on being served, and have no `characters` here.
  const read = [...visits.values()].flatMap(({ outcome, found }) =>
    outcome === "read" && found.characters ? found : [],
  );
  const [title, ...others] = new Set(read.map((page) => page.title));
  if (held.size === 0 || others.length > 0) return false;
  if (heldThat(held, visits, "moved").length >= held.size / 2) return true;
  const pages = [...held.values()].filter(({ url }) => !isPdf(url));
  const titles = new Set(pages.map((page) => page.title));
  if (title === undefined || titles.has(title)) return false;
  return titles.size > 1 || lengthOf(read) < lengthOf(pages) / 3;
}

/** The documents whose pages are no more, and whether the site was in too bad a state to be believed. */
export function missingPages(held: Pages, visits: Visits, wasCutShort: boolean) {
  const failed = heldThat(held, visits, "failed", "refused");
  // A file that was not visited has no link to it, unless that is on a page which could not be read.
  const knowsLinks = !wasCutShort && failed.every(({ url }) => isPdf(url));
  const unlinked = [...held].flatMap(([key, page]) => (knowsLinks && isPdf(page.url) && !visits.has(key) ? page : []));
  const missing = [...heldThat(held, visits, "gone", "moved"), ...unlinked].map(({ documentId }) => documentId);
  const read = [...visits.values()].filter(({ outcome }) => outcome === "read").length;
  const isAiling = failed.length > held.size / 4;
  const hasShrunk = held.size >= MANY_PAGES && read < held.size / 2;
  return { missing, isDoubtful: wasCutShort || isAiling || hasShrunk };
}
