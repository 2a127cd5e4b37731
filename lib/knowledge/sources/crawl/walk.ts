import path from "node:path";
import querystring from "node:querystring";
import { MAX_TITLE } from "@/lib/knowledge/bounds";
import { mergeFacts, type SiteFacts, siteFactsSchema } from "@/lib/knowledge/reading/page/site-facts";
import { MAX_PAGE_MB, MAX_READING_CHARACTERS } from "@/lib/knowledge/sources/bounds";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { cleaned, isPdf, isUnder, keyOf, pathOf, type Scope, siteOf, within } from "./addresses";
import { Frontier, type Stop } from "./frontier";
import type { Parsed, Parser } from "./parser";
import { readSitemaps } from "./read-sitemaps";
import { CrawlFailed, type Run, type Visit } from "./run";
import type { Shelf } from "./shelf";
import { type Answer, type Body, SiteClient } from "./site-client";

const PAGES_WITH_FACTS = 30;
const MAX_TROUBLES_IN_A_ROW = 20;
/** Addresses that turn out to be no page take none of the budget, so they have their own. */
const maxVisits = (pages: number) => pages * 3 + 100;

const t = texts.sources.reasons;

/** `paused` means that its turn is over, and `troubled` that the site stopped answering. */
export type Ending = "complete" | "full" | "troubled" | "paused";
type Finding = Pick<Visit, "outcome"> & Partial<Pick<Visit, "found">> & { reason?: Localized; reading?: string };
type Tools = { run: Run; shelf: Shelf; parser: Parser };

const holdsPdf = ({ bytes }: Body) => bytes.toString("latin1", 0, 5) === "%PDF-";

function parse(parser: Parser, { bytes, charset, url }: Body) {
  if (bytes.length > MAX_PAGE_MB * 2 ** 20) return { error: t.tooLarge };
  return parser.ask("page", { bytes, charset, url: url.href });
}

/** An address with a path stands for a section, such as a shop on a shared host, if it leads to pages under it. */
async function scopeOf(parser: Parser, typed: URL, home: Body): Promise<Scope> {
  const { origin } = home.url;
  const section = pathOf(home.url);
  const page = pathOf(typed) && section ? await parse(parser, home) : undefined;
  const links = page && "links" in page ? page.links.flatMap((link) => within({ origin }, link) ?? []) : [];
  const under = links.filter((url) => isUnder(url, section) && pathOf(url) !== section);
  return under.length >= 2 ? { origin, section } : { origin };
}

/** Visits a site's addresses and stores what each gave. It goes on from wherever an earlier run stopped. */
export class Walk {
  /** By their address's key. */
  readonly visits = new Map<string, Visit>();
  private readonly frontier: Frontier;
  private readonly digests = new Set<string | undefined>();
  private readonly marks = new Set<number>();
  private readonly facts: SiteFacts[] = [];
  private position = 0;
  private read = 0;
  /** The pages that the draft would have if the crawl ended now. */
  private kept: number;
  private troubles = 0;
  private isFull = false;

  private constructor(
    private readonly tools: Tools,
    private readonly client: SiteClient,
    private readonly scope: Scope,
  ) {
    this.frontier = new Frontier(scope);
    this.kept = tools.shelf.held.size;
  }

  /** Reads the first page and the sitemaps. */
  static async begin(tools: Tools): Promise<Walk> {
    const { run, shelf, parser } = tools;
    const client = new SiteClient(run.signal);
    const typed = new URL(run.source.url);
    const held = [...shelf.held.values()].map(({ url }) => url);
    // An address may lead to the business's real domain. One that starts to lead elsewhere has lapsed or been sold.
    const sites = new Set([typed, ...held].map(siteOf));
    const home = await client.get(typed, (next) => held.length === 0 || sites.has(siteOf(next)));
    if ("redirect" in home) throw new CrawlFailed(texts.sources.movedAway({ host: home.redirect.host }));
    if ("outcome" in home) throw new CrawlFailed(home.reason);

    const walk = new Walk(tools, client, await scopeOf(parser, typed, home));
    const { frontier } = walk;
    const earlier = await run.visited();
    for (const visit of earlier) {
      const stop = frontier.take(new URL(visit.url));
      if (stop) frontier.judge(stop, visit.found.isNew ?? false);
      walk.note(visit);
    }
    const first = frontier.take(cleaned(home.url));
    if (first) await walk.settle({ ...first, isListed: true }, home);
    // A site goes on serving last year's price list, so a file is read again only while something leads to it.
    frontier.add(
      held.filter((url) => !isPdf(url)),
      "held",
    );
    frontier.add(await readSitemaps(client, parser, walk.scope, maxVisits(run.source.maxPages)), "listed");
    for (const { found } of earlier) frontier.add(found.links ?? [], "linked", !found.isNew);
    return walk;
  }

  async proceed(until: number): Promise<Ending> {
    const { run, shelf } = this.tools;
    const { maxPages } = run.source;
    for (;;) {
      if (this.troubles >= MAX_TROUBLES_IN_A_ROW) return "troubled";
      if (Date.now() > until) return "paused";
      const stops: Stop[] = [];
      // A page that the draft has is always looked at again, or its price would never change.
      const isWanted = ({ key }: Stop) => {
        const hasRoom = this.kept < maxPages && this.position < maxVisits(maxPages) + shelf.held.size;
        if (!hasRoom && !shelf.held.has(key)) this.isFull = true;
        return hasRoom || shelf.held.has(key);
      };
      while (stops.length < (this.kept + 1 === maxPages ? 1 : this.client.lanes)) {
        const stop = this.frontier.next(isWanted);
        if (!stop) break;
        stops.push(stop);
      }
      if (stops.length === 0) return this.isFull ? "full" : "complete";
      const fetched = await Promise.all(stops.map(async (stop) => ({ stop, answer: await this.fetch(stop) })));
      for (const { stop, answer } of fetched) await run.step(() => this.settle(stop, answer));
      const total = Math.max(this.read, Math.min(maxPages, this.read + this.frontier.waiting));
      await run.report({ step: "reading", done: this.read, total });
    }
  }

  private fetch({ url, key }: Stop): Promise<Answer> {
    return this.client.get(url, (next) => keyOf(next) === key);
  }

  private note(visit: Visit): void {
    const key = keyOf(visit.url);
    const { outcome, found } = visit;
    this.visits.set(key, visit);
    this.position = Math.max(this.position, visit.position + 1);
    if (!this.tools.shelf.held.has(key)) this.kept += Number(outcome === "read");
    else if (outcome === "gone" || outcome === "moved") this.kept--;
    if (outcome !== "read") return;
    this.read++;
    this.digests.add(found.digest);
    const facts = siteFactsSchema.safeParse(found.facts).data;
    if (facts) this.facts.push(facts);
  }

  private async settle(stop: Stop, answer: Answer): Promise<void> {
    const { run } = this.tools;
    this.troubles = "outcome" in answer && answer.isTrouble ? this.troubles + 1 : 0;
    const { outcome, reason, reading, found = {} } = await this.examine(stop, answer);
    const visit = {
      position: this.position,
      url: ("url" in answer ? cleaned(answer.url) : stop.url).href,
      outcome,
      found,
    };
    await run.save({ ...visit, reason, reading });
    this.note(visit);
    if (found.facts) await run.update({ facts: mergeFacts(this.facts) });
  }

  private async examine(stop: Stop, answer: Answer): Promise<Finding> {
    if (!("bytes" in answer)) this.frontier.judge(stop, false);
    if ("outcome" in answer) return answer;
    if ("redirect" in answer) {
      const { href, host } = answer.redirect;
      if (siteOf(href) !== siteOf(this.scope.origin)) return { outcome: "moved", reason: t.elsewhere({ host }) };
      return {
        outcome: "moved",
        found: { links: this.frontier.add([href], stop.family ? "linked" : "next"), isNew: true },
      };
    }
    if (holdsPdf(answer)) return answer.noindex ? { outcome: "moved", reason: t.noindex } : this.examinePdf(answer);
    if (!/html/i.test(answer.type)) return { outcome: "refused", reason: t.notAPage };
    const page = await parse(this.tools.parser, answer);
    return "error" in page ? { outcome: "failed", reason: page.error } : this.examinePage(stop, answer, page);
  }

  /** A PDF shares no menu with the pages, so it is indexed at once. */
  private async examinePdf({ url, bytes }: Body): Promise<Finding> {
    const { shelf, parser } = this.tools;
    if (shelf.leftOut.has(keyOf(url))) return { outcome: "moved" };
    const title = querystring.unescape(path.posix.basename(url.pathname)).slice(0, MAX_TITLE) || url.host;
    const digest = shelf.digestOf(url.href, bytes);
    const reason = await shelf.put(url.href, digest, () => parser.ask("pdf", { bytes, title }));
    // Only a file that has changed is read, so its earlier text is out of date even if the new one is a scan.
    return reason ? { outcome: "gone", reason } : { outcome: "read", found: { title, digest, isNew: true } };
  }

  private async examinePage(stop: Stop, { noindex }: Body, page: Parsed<"page">): Promise<Finding> {
    const isCopy = await this.hasOriginal(stop, page.canonical);
    const known = this.marks.size;
    for (const mark of page.marks) this.marks.add(mark);
    const isNew = this.marks.size > known;
    const isHeld = this.tools.shelf.held.has(stop.key);
    const isWorthKeeping = this.frontier.judge(stop, isNew) || isHeld;
    const found = { isNew, links: this.frontier.add(page.links, "linked", !isNew) };

    // Its links are still followed: leaving out a blog's index does not leave out its posts.
    if (this.tools.shelf.leftOut.has(stop.key)) return { outcome: "moved", found };
    if (noindex || page.noindex) return { outcome: "moved", reason: t.noindex, found };
    if (page.isMissing) return { outcome: "gone", reason: t.gone, found };
    if (page.needsJavaScript) return { outcome: "failed", reason: texts.knowledge.refusals.needsJavaScript, found };
    if (page.characters === 0) return { outcome: "failed", reason: t.empty, found };
    if (page.reading.length > MAX_READING_CHARACTERS) return { outcome: "failed", reason: t.tooLarge, found };
    if (isCopy || this.digests.has(page.digest) || !isWorthKeeping) return { outcome: "moved", found };
    if (!isHeld && this.kept >= this.tools.run.source.maxPages) return { outcome: "refused", found };
    const { title, digest, characters, reading } = page;
    const facts = this.facts.length < PAGES_WITH_FACTS ? page.facts : undefined;
    return { outcome: "read", reading, found: { ...found, title, digest, characters, facts } };
  }

  /** Whether the page names another as canonical that is left out or can be read, which it then has been. */
  private async hasOriginal(stop: Stop, canonical = ""): Promise<boolean> {
    const url = within(this.scope, canonical);
    // Some sites name their home page on every page.
    if (!url || keyOf(url) === stop.key || (pathOf(url) === "" && pathOf(stop.url) !== "")) return false;
    if (this.tools.shelf.leftOut.has(keyOf(url))) return true;
    const original = this.frontier.take(url);
    if (original) await this.settle(original, await this.fetch(original));
    return this.visits.get(keyOf(url))?.outcome === "read";
  }
}
