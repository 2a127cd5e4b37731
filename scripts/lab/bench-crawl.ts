// Times one workspace's turns while another crawls a large site, and then checks that an endless calendar ends.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { z } from "zod";
import { createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startPostgres } from "@/e2e/support/local-postgres";
import { startServer } from "@/e2e/support/server";
import { crawled, startShopSite } from "@/e2e/support/shop-site";
import { freshStorage } from "@/e2e/support/storage";
import { MAX_PAGES } from "@/lib/knowledge/sources/bounds";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { ensureBuild } from "../build/ensure-build";
import { benchAgent } from "./bench/agent";
import { cauceChatter, withHistory } from "./bench/chatters";
import { startModel } from "./bench/model";
import { describeMachine, median, percentile, printHeader, printRow, verdict } from "./figures";

const TARGET = 1.2;
const BURSTS_WITHOUT = 4;
const TURNS_A_BURST = 20;
/** Long enough for the crawl to be back at full speed, so each burst also has a turn that it was not expecting. */
const REST_MS = 5000;

const { values } = parseArgs({ options: { embedded: { type: "boolean" }, pages: { type: "string" } } });
const pages = z.coerce.number().int().min(10).max(MAX_PAGES).default(MAX_PAGES).parse(values.pages);

await ensureBuild();
console.log(`\n${values.embedded ? "Embedded database" : "PostgreSQL"}; ${describeMachine()}`);
const database = values.embedded ? undefined : await startPostgres();
const [model, storage, shop, agenda] = await Promise.all([
  startModel(),
  freshStorage(database?.url ?? ""),
  startShopSite({ pages }),
  startShopSite({ pages: 10, calendar: true }),
]);
const server = await startServer({ storage, env: model.env });

try {
  const [chatting, { api }] = [await createWorkspace(server.url), await createWorkspace(server.url)];
  const chattingId = await publishAgent(chatting.api, benchAgent());

  /** The turns of one new conversation. The model answers at once, so nothing hides the server's own time. */
  async function burst(): Promise<number[]> {
    const chatter = await cauceChatter(server.url, chattingId);
    const times = [];
    while (times.length < TURNS_A_BURST) times.push((await chatter.turn()).whole);
    await sleep(REST_MS);
    return times;
  }

  async function startCrawl(url: string) {
    const agentId = await publishAgent(api, { name: "Shop" });
    const { id } = await ok(api.post<SourceView>(`/agents/${agentId}/sources`, { url, maxPages: MAX_PAGES }));
    return {
      read: () => ok(api.get<SourceView>(`/agents/${agentId}/sources/${id}`)),
      ended: () => crawled(api, agentId, id),
    };
  }

  await withHistory(await cauceChatter(server.url, chattingId), 300);
  const [without, during]: [number[], number[]] = [[], []];
  async function timeWithout() {
    for (let count = 0; count < BURSTS_WITHOUT; count++) without.push(...(await burst()));
  }
  // Before and after, so that a server that warms up or slows down affects both sides.
  await timeWithout();
  const started = Date.now();
  const crawl = await startCrawl(shop.url);
  let source = await crawl.read();
  while (source.status === "processing") {
    const times = await burst();
    source = await crawl.read();
    // The last burst may have outlasted the crawl.
    if (source.status === "processing" || during.length === 0) during.push(...times);
  }
  if (source.pages !== pages) throw new Error(`The crawl read ${source.pages} of ${pages} pages: ${source.error}`);
  console.log(`\nCrawled ${pages} pages in ${((Date.parse(source.syncedAt ?? "") - started) / 1000).toFixed(0)} s.`);
  await timeWithout();

  printHeader(
    "Another workspace's turns",
    "",
    `During (${during.length})`,
    `Without (${without.length})`,
    "Ratio",
    "Target",
  );
  const mean = (times: number[]) => times.reduce((sum, time) => sum + time, 0) / times.length;
  const figures = { Median: median, Mean: mean, "95th percentile": (times: number[]) => percentile(times, 0.95) };
  for (const [name, figure] of Object.entries(figures)) {
    const [slowed, usual] = [figure(during), figure(without)];
    const met = verdict(`≤ ${TARGET}`, slowed / usual <= TARGET);
    printRow(name, `${slowed.toFixed(1)} ms`, `${usual.toFixed(1)} ms`, (slowed / usual).toFixed(3), met);
  }

  const calendar = await (await startCrawl(agenda.url)).ended();
  const asked = agenda.requests.filter((path) => path.startsWith("/agenda")).length;
  console.log(
    `\nA site of 10 pages and an endless calendar ended ${calendar.status} with ${calendar.pages} pages, after ${asked} requests to the calendar.`,
  );
} finally {
  await Promise.all([server.stop(), model.close(), shop.close(), agenda.close()]);
  await storage.remove();
  await database?.stop();
}
