/** The part of the web that a crawl keeps to. With a `section`, only the pages under that path. */
export type Scope = { origin: string; section?: string };

const TRACKING =
  /^(?:utm_\w+|(?:g|dc|fb|ms|tt|y)cl[k]?id|[gw]braid|gad_\w+|srsltid|igshid|mc_[ce]id|_g[al]|_(?:pos|sid|ss)|ref|phpsessid|jsessionid|sessionid)$/i;
const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|mov|avi|webm|wav|ogg|zip|rar|gz|7z|exe|dmg|apk|css|m?js|json|xml|rss|ics|vcf|woff2?|ttf|docx?|xlsx?|pptx?|csv)$/i;
/** Following these would fill a cart or ask to sign in. */
const ACTION =
  /\/(?:wp-admin|wp-login\.php|wp-json|cdn-cgi|feed|cart|checkout|carrito|carrinho|log-?(?:in|out)|my-account|mi-cuenta|minha-conta)(?:[/?]|$)|[?&](?:add[-_]to[-_]\w+|replytocom|remove_item)=/i;

/** With or without www, and over either protocol, it is one site. */
export const siteOf = (url: string | URL): string => new URL(url).host.replace(/^www\./, "");

export const isPdf = (url: string | URL): boolean => /\.pdf$/i.test(new URL(url).pathname);

export const pathOf = (url: URL): string => url.pathname.replace(/\/(?:index\.(?:html?|php))?$/i, "");

/** Without its fragment and what only tracks a visitor. */
export function cleaned(address: string | URL): URL {
  const url = new URL(address);
  url.hash = "";
  url.pathname = url.pathname.replace(/;jsessionid=.*/i, "");
  for (const name of [...url.searchParams.keys()]) if (TRACKING.test(name)) url.searchParams.delete(name);
  return url;
}

/** The same for every spelling of a page's address. */
export function keyOf(address: string | URL): string {
  const url = cleaned(address);
  url.searchParams.sort();
  return siteOf(url) + pathOf(url).replace(/%[\da-f]{2}/gi, (code) => code.toUpperCase()) + url.search;
}

export const isUnder = (url: URL, section: string): boolean => `${url.pathname}/`.startsWith(`${section}/`);

/** The address to ask for, if it may be a page of this crawl. */
export function within({ origin, section = "" }: Scope, address: string): URL | undefined {
  const given = URL.parse(address);
  if (!given || !/^https?:$/.test(given.protocol) || siteOf(given) !== siteOf(origin)) return undefined;
  const url = cleaned(origin + given.pathname + given.search);
  if (url.href.length > 2000 || NOT_A_PAGE.test(url.pathname) || ACTION.test(url.pathname + url.search))
    return undefined;
  return isUnder(url, section) || isPdf(url) ? url : undefined;
}
