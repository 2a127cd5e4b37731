import { setTimeout } from "node:timers/promises";
import robotsParser from "robots-parser";
import { MAX_UPLOAD_BYTES } from "@/lib/knowledge/bounds";
import { charsetOf, explainFetchFailure, readBounded, TIMEOUT_SECONDS, USER_AGENT } from "@/lib/knowledge/fetch-page";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { retryAfterSeconds } from "@/lib/platform/outbound/failures";
import { guardedFetch } from "@/lib/platform/outbound/guarded-fetch";

/** What robots.txt and a page's robots tags call us. */
const ROBOT = "Cauce";
const MAX_ROBOTS_BYTES = 500 * 1024;
const MAX_WAIT_SECONDS = 60;
const MAX_TRIES = 3;
const MAX_REDIRECTS = 5;

const t = texts.sources.reasons;

export type Body = { url: URL; bytes: Buffer; type: string; charset?: string; noindex: boolean };
/** `isTrouble` means that the site is at fault, and not only this page. */
export type Miss = { outcome: "failed" | "refused" | "gone"; reason: Localized; isTrouble?: boolean };
export type Answer = Body | Miss | { redirect: URL };

const trouble = (reason: Localized): Miss => ({ outcome: "failed", reason, isTrouble: true });

function missOf(status: number): Miss {
  if (status === 404 || status === 410) return { outcome: "gone", reason: t.gone };
  if (status === 401 || status === 403) return { outcome: "refused", reason: t.forbidden };
  if (status === 429) return trouble(t.busy);
  return { outcome: "failed", reason: t.status({ status }), isTrouble: status >= 500 };
}

/** A rule that starts with another robot's name is not for us. */
const saysNoindex = (header: string | null) =>
  /\b(?:noindex|none)\b/i.test((header ?? "").replace(/\b(?!cauce|max-|unavailable)[\w-]+ ?:.*/i, ""));

/** Asks one site for its pages as a polite robot does. */
export class SiteClient {
  private readonly rules = new Map<string, Promise<ReturnType<typeof robotsParser> | Miss>>();
  /** The least time between requests, which robots.txt sets and a 429 raises. */
  private delayMs = 0;
  private notBefore = 0;
  /** The site asked for a longer wait than a crawl can give. */
  private isSentAway = false;

  constructor(private readonly signal: AbortSignal) {}

  /** How many requests may be open at once. */
  get lanes(): number {
    return this.delayMs > 0 ? 1 : 2;
  }

  async sitemapsOf(origin: string): Promise<string[]> {
    const rules = await this.rulesOf(origin);
    return "outcome" in rules ? [] : rules.getSitemaps();
  }

  /** Each hop is checked against robots.txt. A redirect that `mayFollow` declines is returned. */
  async get(first: URL, mayFollow: (next: URL) => boolean): Promise<Answer> {
    let url = first;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const rules = await this.rulesOf(url.origin);
      if ("outcome" in rules) return rules;
      if (rules.isDisallowed(url.href, ROBOT)) return { outcome: "refused", reason: t.robots };
      const answer = await this.request(url);
      if (!("redirect" in answer) || !mayFollow(answer.redirect)) return answer;
      url = answer.redirect;
    }
    return { outcome: "failed", reason: texts.platform.outbound.tooManyRedirects({ max: MAX_REDIRECTS }) };
  }

  private rulesOf(origin: string) {
    const rules = this.rules.get(origin) ?? this.readRules(new URL("/robots.txt", origin));
    this.rules.set(origin, rules);
    return rules;
  }

  /** A site with no robots.txt allows everything, and one that fails to serve it allows nothing (RFC 9309). */
  private async readRules(url: URL) {
    const answer = await this.request(url, true);
    if ("outcome" in answer && answer.isTrouble) return answer;
    const rules = robotsParser(url.href, "bytes" in answer ? answer.bytes.toString("utf8", 0, MAX_ROBOTS_BYTES) : "");
    this.slowTo(Math.min(rules.getCrawlDelay(ROBOT) ?? 0, MAX_WAIT_SECONDS) * 1000);
    return rules;
  }

  private slowTo(delayMs: number, waitMs = delayMs): void {
    this.delayMs = Math.max(this.delayMs, delayMs);
    this.notBefore = Math.max(this.notBefore, Date.now() + waitMs);
  }

  private async request(url: URL, follows = false, tries = 1): Promise<Answer> {
    if (this.isSentAway) return trouble(t.busy);
    while (Date.now() < this.notBefore)
      await setTimeout(this.notBefore - Date.now(), undefined, { signal: this.signal });
    const start = Date.now();
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    try {
      const response = await guardedFetch(url, {
        headers: { accept: "text/html, application/pdf;q=0.9, */*;q=0.8", "user-agent": USER_AGENT },
        signal: AbortSignal.any([this.signal, timeout]),
        mayFollow: () => follows,
      });
      const { status, headers } = response;
      const type = headers.get("content-type") ?? "text/html";
      if (response.ok && !/^(?:image|audio|video|font)\//i.test(type)) {
        const bytes = await readBounded(response, MAX_UPLOAD_BYTES);
        // What could be read before has been replaced.
        if (!bytes) return { outcome: "gone", reason: t.tooLarge };
        return { url, bytes, type, charset: charsetOf(type), noindex: saysNoindex(headers.get("x-robots-tag")) };
      }
      await response.body?.cancel();
      if (response.ok) return { outcome: "refused", reason: t.notAPage };
      const redirect = status < 400 && headers.has("location") && URL.parse(headers.get("location") ?? "", url);
      if (redirect && /^https?:$/.test(redirect.protocol)) return { redirect };

      const asked = retryAfterSeconds(headers.get("retry-after"));
      if (status !== 429 && !(status === 503 && asked)) return missOf(status);
      const seconds = asked ?? 2 ** tries;
      this.isSentAway = seconds > MAX_WAIT_SECONDS || (status === 429 && tries === MAX_TRIES);
      if (this.isSentAway || tries === MAX_TRIES) return missOf(status);
      this.slowTo(Math.min(this.delayMs * 2 || 100, MAX_WAIT_SECONDS * 1000), seconds * 1000);
    } catch (error) {
      this.signal.throwIfAborted();
      return trouble(explainFetchFailure(error, timeout));
    } finally {
      // A site that answers slowly gets longer pauses.
      this.slowTo(0, Math.max(this.delayMs, (Date.now() - start) / 2));
    }
    return this.request(url, follows, tries + 1);
  }
}
