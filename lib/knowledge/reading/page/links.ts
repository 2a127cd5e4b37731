import type { Element } from "@/lib/knowledge/reading/markup";

export type Whereabouts = {
  /** Absolute, each once and without its fragment, menus included. Those marked `nofollow` are left out. */
  links: string[];
  canonical?: string;
  noindex: boolean;
  nofollow: boolean;
};

const MAX_ADDRESS = 2000;

const hasRel = ({ attribs }: Element, rel: string) => attribs.rel?.toLowerCase().split(/\s+/).includes(rel) ?? false;

function resolve(href: string | undefined, base: string): string | undefined {
  const url = href === undefined || href.length > MAX_ADDRESS ? null : URL.parse(href, base);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  url.hash = "";
  return url.href;
}

/** Where a page leads, and what it asks of crawlers. */
export function whereaboutsOf(elements: Element[], url: string): Whereabouts {
  const base = resolve(elements.find(({ name, attribs }) => name === "base" && attribs.href)?.attribs.href, url) ?? url;
  const targets = elements.flatMap((element) => {
    const { name, attribs } = element;
    if (name === "frame") return attribs.src ?? [];
    if (name === "link") return hasRel(element, "next") ? (attribs.href ?? []) : [];
    if (name === "meta" && /^refresh$/i.test(attribs["http-equiv"] ?? ""))
      return /url ?= ?['"]?([^'"]+)/i.exec(attribs.content ?? "")?.[1] ?? [];
    return /^(?:a|area)$/.test(name) && !hasRel(element, "nofollow") ? (attribs.href ?? []) : [];
  });
  const robots = elements
    .filter(({ name, attribs }) => name === "meta" && /^(?:robots|cauce)$/i.test(attribs.name ?? ""))
    .flatMap(({ attribs }) => (attribs.content ?? "").toLowerCase().split(","))
    .map((rule) => rule.trim());
  const asks = (rule: string) => robots.some((each) => each === "none" || each.split(" ").includes(rule));
  return {
    links: [...new Set([...new Set(targets)].flatMap((href) => resolve(href, base) ?? []))],
    canonical: resolve(elements.find((each) => each.name === "link" && hasRel(each, "canonical"))?.attribs.href, base),
    noindex: asks("noindex"),
    nofollow: asks("nofollow"),
  };
}
