// How much of a page's content and clutter each reader keeps. See docs/internals/performance.md.
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { z } from "zod";
import type { Reading } from "@/lib/knowledge/reading/block";
import { readHtml } from "@/lib/knowledge/reading/html/read-html";
import { readPage } from "@/lib/knowledge/reading/page/read-page";
import { describeMachine, median, printHeader, printRow, verdict } from "./figures";

const labelsSchema = z.object({
  file: z.string(),
  kind: z.string(),
  url: z.string(),
  content: z.array(z.string()),
  clutter: z.array(z.string()),
});

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tuning: { type: "boolean", default: false } },
});
const [folder] = positionals;
if (!folder) {
  console.error("Usage: npm run measure:pages -- <folder> [--tuning]");
  process.exit(2);
}

const textOf = ({ blocks }: Reading) => blocks.map(({ text }) => text).join("\n");
const readers: Record<string, (html: string, url: string) => string> = {
  Cauce: (html, url) => textOf(readPage(html, url).reading),
  ...(!values.tuning && {
    // Its article goes through the plain reader, so that words in neighbouring elements do not run together.
    Readability: (html) => {
      // Unlike a browser, linkedom leaves stray elements outside the body, and Readability then throws.
      const whole = `<html><body>${html.replace(/<\/?(?:html|head|body)\b[^>]*>|<!doctype[^>]*>/gi, "")}</body></html>`;
      const article = new Readability(parseHTML(whole).document).parse();
      return `${article?.title ?? ""}\n${textOf(readHtml(article?.content ?? ""))}`;
    },
    "Plain reader": (html) => textOf(readHtml(html)),
  }),
};

/** Labels often run words together where the page's elements meet, so spaces count only in the stricter measure. */
const comparable = (text: string, gap = "") =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, gap)
    .trim();

const labelled = readFileSync(path.join(folder, "labels.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => labelsSchema.parse(JSON.parse(line)))
  .sort((a, b) => a.file.localeCompare(b.file));
const kinds = [...new Set(labelled.map(({ kind }) => kind))].sort();

// In each kind, by file name, every second page is held out.
const results = kinds
  .flatMap((kind) =>
    labelled.filter((page) => page.kind === kind).map((page, index) => ({ ...page, isHeldOut: index % 2 === 1 })),
  )
  .filter(({ isHeldOut }) => !(values.tuning && isHeldOut))
  .flatMap((page) => {
    const html = gunzipSync(readFileSync(path.join(folder, page.file))).toString();
    return Object.entries(readers).map(([reader, read]) => {
      const start = performance.now();
      const written = read(html, page.url);
      const ms = performance.now() - start;
      const keptWith = (gap: string) => {
        const text = comparable(written, gap);
        return new Set([...page.content, ...page.clutter].filter((passage) => text.includes(comparable(passage, gap))));
      };
      return { ...page, reader, ms, kept: keptWith(""), keptWithSpaces: keptWith(" ") };
    });
  });

function count(pages: typeof results, label: "content" | "clutter") {
  const all = pages.flatMap((page) => page[label].map((passage) => page.kept.has(passage)));
  const kept = all.filter(Boolean).length;
  return { share: kept / all.length, text: `${((kept / all.length) * 100).toFixed(1)}% (${kept}/${all.length})` };
}

const halves = {
  "Tuned on": results.filter(({ isHeldOut }) => !isHeldOut),
  ...(!values.tuning && { "Held out": results.filter(({ isHeldOut }) => isHeldOut), "All pages": results }),
};
for (const [half, pages] of Object.entries(halves)) {
  const names = Object.keys(readers);
  printHeader(half, "Kind", ...names.flatMap((name) => [`${name}: content`, "clutter"]), "Target");
  for (const kind of [...kinds, "all"]) {
    const counts = names.flatMap((name) => {
      const own = pages.filter((page) => page.reader === name && (kind === "all" || page.kind === kind));
      return [count(own, "content"), count(own, "clutter")];
    });
    const [content, clutter] = counts.map(({ share }) => share);
    printRow(
      kind,
      ...counts.map(({ text }) => text),
      verdict("93% and 20%", Number(content) >= 0.93 && Number(clutter) <= 0.2),
    );
  }
}

printHeader("Cauce, if spaces must match too", "Kind", "Content", "Clutter");
for (const kind of [...kinds, "all"]) {
  const own = results.filter((page) => page.reader === "Cauce" && (kind === "all" || page.kind === kind));
  const strict = own.map((page) => ({ ...page, kept: page.keptWithSpaces }));
  printRow(kind, count(strict, "content").text, count(strict, "clutter").text);
}

printHeader(`Milliseconds a page, on ${describeMachine()}`, "Reader", "Median", "Longest");
for (const name of Object.keys(readers)) {
  const times = results.filter(({ reader }) => reader === name).map(({ ms }) => ms);
  printRow(name, median(times).toFixed(0), Math.max(...times).toFixed(0));
}

if (values.tuning) {
  printHeader("Misses", "File", "Fault", "Passage");
  for (const { file, content, clutter, kept } of results) {
    for (const passage of content)
      if (!kept.has(passage)) printRow(file, "lost", comparable(passage, " ").slice(0, 100));
    for (const passage of clutter)
      if (kept.has(passage)) printRow(file, "kept", comparable(passage, " ").slice(0, 100));
  }
}
