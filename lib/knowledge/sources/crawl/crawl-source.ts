import { and, eq } from "drizzle-orm";
import { db } from "@/db/client";
import { type Changes, visits } from "@/db/schema/sources";
import { editDraft } from "@/lib/agents/edit-draft";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Definition } from "@/lib/definition/schema/definition";
import { countChanges, pagesOf, withPages } from "@/lib/definition/source-pages";
import { embedLater } from "@/lib/knowledge/meaning/embed-job";
import { visitsOf } from "@/lib/knowledge/sources/load-source";
import { localize, readStored, texts } from "@/lib/language/texts";
import type { Admin } from "@/lib/workspaces/actor";
import { indexPages } from "./index-pages";
import { Parser } from "./parser";
import { CrawlFailed, type Run } from "./run";
import { leftOutKeys, Shelf } from "./shelf";
import { isStandIn, missingPages } from "./verdict";
import { type Ending, Walk } from "./walk";

/** After this a crawl goes to the back of the queue, so that a slow site keeps no other waiting for hours. */
const TURN_MS = 5 * 60_000;

/** The first address says best why a whole site gave nothing. */
async function nothingRead({ source }: Run): Promise<CrawlFailed> {
  const first = and(visitsOf(source), eq(visits.position, 0));
  const [{ reason } = {}] = await db().select({ reason: visits.reason }).from(visits).where(first);
  return new CrawlFailed(reason ? localize((language) => readStored(reason, language)) : texts.sources.reasons.empty);
}

function warningOf(ending: Ending, { doubted }: Changes, max: number) {
  if (ending === "troubled") return texts.sources.cutShort;
  if (doubted > 0) return texts.sources.doubted({ count: doubted });
  return ending === "full" ? texts.sources.full({ max }) : null;
}

/** The draft changes once, when all is indexed, so it never has a page that would block publishing. */
async function putInDraft(admin: Admin, run: Run, shelf: Shelf, walk: Walk, ending: Ending): Promise<void> {
  const { id, agentId, maxPages, changes: last } = run.source;
  const { missing, isDoubtful } = missingPages(shelf.held, walk.visits, ending === "troubled");
  const isBelieved = !isDoubtful || (ending !== "troubled" && Boolean(last?.doubted));
  const removed = new Set(isBelieved ? missing : []);
  const changes = { added: 0, changed: 0, removed: 0, doubted: missing.length - removed.size };

  function change(draft: Definition): Definition {
    const before = pagesOf(draft.documents, id);
    // The owner may have left a page out while the site was being read.
    const leftOut = leftOutKeys(draft, id);
    const read = [...shelf.read].flatMap(([key, page]) => (leftOut.has(key) ? [] : page));
    const byId = new Map([...before, ...read].map((page) => [page.id, page]));
    const pages = [...byId.values()].filter((page) => !removed.has(page.id));
    Object.assign(changes, countChanges(before, pages));
    const isSame = changes.added + changes.changed + changes.removed === 0;
    return isSame ? draft : { ...draft, documents: withPages(draft.documents, id, pages) };
  }
  await editDraft(admin, agentId, change, {
    alongside: (tx) => run.update({ changes, warning: warningOf(ending, changes, maxPages) }, tx),
  });
  await embedLater(agentId);
}

/** Crawls the site into the draft. Returns false if its turn ended first, and throws `CrawlFailed` if nothing may change. */
export async function crawlSource(admin: Admin, run: Run): Promise<boolean> {
  const shelf = await Shelf.open(run.source, (await loadAgent(admin, run.source.agentId)).draft);
  const parser = new Parser(run.signal);
  try {
    const walk = await Walk.begin({ run, shelf, parser });
    const ending = await walk.proceed(Date.now() + TURN_MS);
    if (ending === "paused") return false;
    const visited = [...walk.visits.values()];
    if (!visited.some(({ outcome }) => outcome === "read")) throw await nothingRead(run);
    if (isStandIn(shelf.held, walk.visits)) {
      await run.update({ facts: run.source.facts });
      throw new CrawlFailed(texts.sources.standIn);
    }
    await indexPages(run, shelf, parser, visited);
    await putInDraft(admin, run, shelf, walk, ending);
    return true;
  } finally {
    parser.close();
  }
}
