import { DomUtils, parseDocument } from "htmlparser2";
import { readHtml } from "@/lib/knowledge/reading/html/read-html";
import { languages } from "@/lib/language/languages";
import type { PageReading } from "./drop-repeated";
import { type Whereabouts, whereaboutsOf } from "./links";
import { MAX_FACT, type SiteFacts } from "./site-facts";

export type Page = Whereabouts & { reading: PageReading; needsJavaScript: boolean; facts: SiteFacts };

/** Reads one page of a business's site. `url` is where it was found, after redirects. */
export function readPage(html: string, url: string): Page {
  const elements = DomUtils.findAll(() => true, parseDocument(html).children);
  const reading = { ...readHtml(html), url };
  const tag = elements
    .find(({ name }) => name === "html")
    ?.attribs.lang?.toLowerCase()
    .split("-")[0];
  return {
    ...whereaboutsOf(elements, url),
    reading,
    needsJavaScript: reading.blocks.length === 0 && elements.some(({ name }) => name === "script"),
    facts: {
      name: reading.title?.split(/ [|–—·-] /)[0]?.slice(0, MAX_FACT) || undefined,
      language: languages.find((language) => language === tag),
      kind: "unknown",
      questions: [],
      navigation: [],
    },
  };
}
