// The program that `parser.ts` starts. It touches neither the database nor the network.
import { createHash } from "node:crypto";
import { crc32, gunzipSync } from "node:zlib";
import { DomUtils, parseDocument } from "htmlparser2";
import { buildIndex } from "@/lib/knowledge/indexing/build-index";
import { serveTasks } from "@/lib/knowledge/indexing/serve-tasks";
import type { Reading } from "@/lib/knowledge/reading/block";
import { readPage } from "@/lib/knowledge/reading/page/read-page";
import { readFile } from "@/lib/knowledge/reading/read-file";
import { refusals, Unreadable } from "@/lib/knowledge/reading/refusals";

import { decodeText } from "@/lib/platform/decode-text";
import { type Scope, within } from "./addresses";

const MAX_SITEMAP_BYTES = 50 * 2 ** 20;
const MAX_LINKS = 3000;
const PRICED = /[€$£]|\b(?:EUR|USD|MXN|ARS|COP|CLP|BRL|euros|pesos|reais)\b/;

/** A page's words and its lines with a price. Other numbers are left out, since a calendar always has new ones. */
function marksOf(text: string): number[] {
  const marks = [
    ...(text.toLowerCase().match(/\p{L}+/gu) ?? []),
    ...text.split("\n").filter((line) => PRICED.test(line)),
  ];
  return [...new Set(marks)].map((mark) => crc32(mark));
}

const tasks = {
  async page({ bytes, charset, url }: { bytes: Buffer; charset?: string; url: string }) {
    const html = decodeText(bytes, { charset, isPage: true });
    if (html === undefined) throw new Unreadable(refusals.notText);
    const { reading, links, nofollow, ...page } = readPage(html, url);
    const text = reading.blocks.map((block) => block.text).join("\n");
    return {
      ...page,
      links: nofollow ? [] : links.slice(0, MAX_LINKS),
      reading: JSON.stringify(reading),
      title: reading.title,
      characters: text.trim().length,
      digest: createHash("sha256").update(text).digest("base64url"),
      marks: marksOf(text),
    };
  },

  /** An index of sitemaps, a list of pages in XML or one address a line, compressed or not. */
  async sitemap({ bytes, scope, max }: { bytes: Buffer; scope: Scope; max: number }) {
    const isPacked = bytes[0] === 0x1f && bytes[1] === 0x8b;
    const text = (isPacked ? gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES }) : bytes).toString().trim();
    const { children } = parseDocument(text, { xmlMode: true });
    const under = (parent: string) =>
      DomUtils.getElementsByTagName(parent, children)
        .flatMap((entry) => DomUtils.getElementsByTagName("loc", entry.children, false, 1))
        .map((loc) => DomUtils.textContent(loc).trim());
    const pages = (text.startsWith("<") ? under("url") : text.split(/\s+/)).filter((url) => within(scope, url));
    return { sitemaps: under("sitemap").slice(0, max), pages: pages.slice(0, max) };
  },

  pdf: async ({ bytes, title }: { bytes: Buffer; title: string }) => ({
    index: buildIndex(await readFile({ bytes, format: "pdf" }), { title }),
  }),

  index: async ({ reading, title }: { reading: Reading; title: string }) => ({
    index: buildIndex(reading, { title, usePageTitle: true }),
  }),
};
export type Tasks = typeof tasks;

serveTasks(({ name, input }: { name: keyof Tasks; input: never }) =>
  tasks[name](input).catch((error) => {
    // One odd page must not end the crawl.
    throw error instanceof Unreadable ? error : new Unreadable(refusals.damaged("HTML"));
  }),
);
