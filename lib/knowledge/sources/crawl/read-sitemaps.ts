import { type Scope, siteOf } from "./addresses";
import type { Parser } from "./parser";
import type { SiteClient } from "./site-client";

const MAX_SITEMAPS = 25;
/** A shop lists its few pages of terms apart from its thousands of products, and its blog matters least. */
const order = (url: string) => (/page|pagina/i.test(url) ? 0 : /post|blog|news|tag|author/i.test(url) ? 2 : 1);

/** Up to `max` of the pages that a site's sitemaps list. One that is missing or broken lists none. */
export async function readSitemaps(client: SiteClient, parser: Parser, scope: Scope, max: number): Promise<string[]> {
  const named = await client.sitemapsOf(scope.origin);
  const waiting = named.length > 0 ? named : [`${scope.origin}/sitemap.xml`];
  const isOurs = (url: URL) => siteOf(url) === siteOf(scope.origin);
  const asked = new Set<string>();
  const pages: string[] = [];
  while (waiting.length > 0 && asked.size < MAX_SITEMAPS && pages.length < max) {
    const url = URL.parse(waiting.shift() ?? "", scope.origin);
    if (!url || !isOurs(url) || asked.has(url.href)) continue;
    asked.add(url.href);
    const answer = await client.get(url, isOurs);
    const listed = "bytes" in answer && (await parser.ask("sitemap", { bytes: answer.bytes, scope, max }));
    if (!listed || "error" in listed) continue;
    pages.push(...listed.pages);
    waiting.push(...listed.sitemaps.toSorted((a, b) => order(a) - order(b)));
  }
  return pages.slice(0, max);
}
