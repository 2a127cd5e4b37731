import { db } from "@/db/client";
import { type SourceRow, sources, visits } from "@/db/schema/sources";
import { editDraft } from "@/lib/agents/edit-draft";
import { loadAgent, lockAgent } from "@/lib/agents/load-agent";
import { newId } from "@/lib/definition/new-id";
import { problem } from "@/lib/definition/problem";
import { MAX_SOURCE_PAGES } from "@/lib/definition/schema/definition";
import { withLeftOut, withPages } from "@/lib/definition/source-pages";
import { USER_AGENT } from "@/lib/knowledge/fetch-page";
import { texts } from "@/lib/language/texts";
import { AppError, invalid } from "@/lib/platform/errors";
import { checkUrl, guardedFetch } from "@/lib/platform/outbound/guarded-fetch";
import type { Admin } from "@/lib/workspaces/actor";
import { DEFAULT_PAGES, MAX_SOURCES } from "./bounds";
import { cleaned, keyOf } from "./crawl/addresses";
import { loadSource, type SourceParams, sourcesOf, theSource, visitsOf } from "./load-source";
import { queueSync } from "./queue-sync";
import { hasScheme, type NewSource, type SourceSettings } from "./views";

const PROBE_MS = 4000;

/** Asks for robots.txt, the one address that no robots.txt forbids. */
const answers = (site: string) =>
  guardedFetch(new URL("/robots.txt", site), {
    method: "HEAD",
    headers: { "user-agent": USER_AGENT },
    signal: AbortSignal.timeout(PROBE_MS),
    mayFollow: () => false,
  }).then(Boolean, () => false);

/** As in a browser, an address typed without a protocol is https unless only http answers. */
async function addressOf(typed: string): Promise<string> {
  const [secure, plain] = [`https://${typed}`, `http://${typed}`];
  const url = hasScheme(typed) ? typed : !(await answers(secure)) && (await answers(plain)) ? plain : secure;
  await checkUrl(url).catch((error) => {
    throw error instanceof AppError ? invalid([problem("url", error.localized)]) : error;
  });
  return cleaned(url).href;
}

export function refuseExcess(all: Pick<SourceRow, "maxPages">[]): void {
  if (all.length > MAX_SOURCES) throw invalid([problem("url", texts.sources.tooMany({ max: MAX_SOURCES }))]);
  if (all.reduce((sum, { maxPages }) => sum + maxPages, 0) > MAX_SOURCE_PAGES)
    throw invalid([problem("maxPages", texts.sources.tooManyPages({ max: MAX_SOURCE_PAGES }))]);
}

/** Starts its first crawl. An address that the agent already has is synced instead, with the settings given. */
export async function addSource(admin: Admin, agentId: string, input: NewSource): Promise<SourceParams> {
  await loadAgent(admin, agentId);
  const url = await addressOf(input.url);
  return db().transaction(async (tx) => {
    const all = await sourcesOf(await lockAgent(tx, admin, agentId), tx);
    const same = all.find((source) => keyOf(source.url) === keyOf(url));
    const source = {
      agentId,
      id: same?.id ?? newId("src"),
      url,
      maxPages: input.maxPages ?? same?.maxPages ?? DEFAULT_PAGES,
      weekly: input.weekly ?? same?.weekly ?? true,
      autoPublish: input.autoPublish ?? same?.autoPublish ?? false,
    };
    refuseExcess([...all.filter((other) => other !== same), source]);
    if (same) await tx.update(sources).set(source).where(theSource(source));
    else await tx.insert(sources).values({ ...source, status: "ready" });
    await queueSync(tx, source);
    return { agentId, sourceId: source.id };
  });
}

/** The settings apply from the next sync on. */
export async function changeSource(admin: Admin, params: SourceParams, settings: SourceSettings): Promise<void> {
  const { source } = await loadSource(admin, params);
  await db().transaction(async (tx) => {
    const all = await sourcesOf(await lockAgent(tx, admin, source.agentId), tx);
    if (settings.maxPages) refuseExcess(all.map((one) => (one.id === source.id ? { ...one, ...settings } : one)));
    await tx
      .update(sources)
      .set({ ...settings, deletedAt: null })
      .where(theSource(source));
  });
}

export async function syncSource(admin: Admin, params: SourceParams): Promise<void> {
  const { source } = await loadSource(admin, params);
  await db().transaction((tx) => queueSync(tx, source));
}

/** Stops its crawl and takes its pages out of the draft. Published versions keep them. */
export async function removeSource(admin: Admin, params: SourceParams): Promise<void> {
  const { source } = await loadSource(admin, params);
  await editDraft(
    admin,
    source.agentId,
    (draft) => withLeftOut({ ...draft, documents: withPages(draft.documents, source.id, []) }, source.id, []),
    {
      async alongside(tx) {
        const stopped = { status: "ready", runner: null, progress: null, error: null, warning: null } as const;
        await tx
          .update(sources)
          .set({ ...stopped, deletedAt: new Date() })
          .where(theSource(source));
        await tx.delete(visits).where(visitsOf(source));
      },
    },
  );
}
