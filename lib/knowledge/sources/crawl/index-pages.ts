import { MAX_TITLE } from "@/lib/knowledge/bounds";
import { type PageReading, Repeats } from "@/lib/knowledge/reading/page/drop-repeated";
import { texts } from "@/lib/language/texts";
import { keyOf } from "./addresses";
import type { Parser } from "./parser";
import type { Run, Visit } from "./run";
import type { Shelf } from "./shelf";

/** Shelves every page that was read, without what the site repeats. Only one page is in memory at a time. */
export async function indexPages(run: Run, shelf: Shelf, parser: Parser, visits: Visit[]): Promise<void> {
  const waiting = new Map(visits.filter(({ outcome }) => outcome === "read").map((visit) => [visit.position, visit]));
  const total = waiting.size;
  const repeats = new Repeats();
  for await (const { reading } of run.readings()) await run.step(async () => repeats.add(JSON.parse(reading)));

  async function shelve(visit: Visit, whole: PageReading): Promise<void> {
    const reading = repeats.drop(whole);
    // A page that has nothing but what the others have is no page of its own.
    if (reading.blocks.length === 0) {
      visit.outcome = "moved";
      return;
    }
    const digest = shelf.digestOf(visit.url, JSON.stringify([reading.title, reading.blocks]));
    const title = keyOf(visit.url).slice(0, MAX_TITLE);
    const reason = await shelf.put(visit.url, digest, () => parser.ask("index", { reading, title }));
    if (reason) await run.save({ ...visit, outcome: "failed", reason });
  }

  for await (const { position, reading } of run.readings()) {
    const visit = waiting.get(position);
    waiting.delete(position);
    if (visit) await run.step(() => shelve(visit, JSON.parse(reading)));
    await run.report({ step: "indexing", done: total - waiting.size, total });
  }
  // What is left are PDFs, which were indexed when they were fetched, perhaps by an earlier run.
  for (const { url, found } of waiting.values())
    await shelf.put(url, found.digest ?? "", async () => ({ error: texts.sources.interrupted }));
}
