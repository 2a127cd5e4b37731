import { and, eq, isNotNull } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import { type SourceRow, visits } from "@/db/schema/sources";
import { type AgentRow, loadAgent } from "@/lib/agents/load-agent";
import { loadVersion } from "@/lib/agents/load-version";
import { comparePages, countChanges, pagesOf } from "@/lib/definition/source-pages";
import { positionCursorSchema } from "@/lib/knowledge/read-documents";
import { siteFactsSchema } from "@/lib/knowledge/reading/page/site-facts";
import { type DocumentRef, findRevisions } from "@/lib/knowledge/revisions";
import type { Language } from "@/lib/language/languages";
import { readStored, type StoredText, texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { pageQuerySchema, toPage } from "@/lib/platform/page";
import { parse } from "@/lib/platform/parse";
import type { Page } from "@/lib/protocol/conversation";
import type { Admin } from "@/lib/workspaces/actor";
import { loadSource, type SourceParams, sourcesOf, visitsOf } from "./load-source";
import { portableSource } from "./portable-sources";
import { type Difference, pageLists, type SourcePage, type SourceView } from "./views";

const SHOWN_LINES = 3;
const SHOWN_CHARACTERS = 300;

export const sourcePagesQuerySchema = pageQuerySchema.extend({
  list: z
    .enum(pageLists)
    .default("read")
    .describe("The draft's pages, those that differ from the live version's, or what the latest crawl could not read."),
});

const unreadOf = (source: SourceRow) => and(visitsOf(source), isNotNull(visits.reason));

/** Undefined if the agent has never been published. */
async function livePages({ id, publishedVersion }: AgentRow, sourceId: string) {
  return publishedVersion === null ? undefined : pagesOf((await loadVersion(id, publishedVersion)).documents, sourceId);
}

/** How the source's pages in the draft differ from those that customers get, if they do. */
export async function unpublishedPages(agent: AgentRow, sourceId: string): Promise<Difference | undefined> {
  const live = await livePages(agent, sourceId);
  const difference = live && countChanges(live, pagesOf(agent.draft.documents, sourceId));
  return difference && Object.values(difference).some(Boolean) ? difference : undefined;
}

async function viewOf(agent: AgentRow, source: SourceRow, language: Language): Promise<SourceView> {
  const worded = (text: StoredText | null) => (text ? readStored(text, language) : undefined);
  const pages = pagesOf(agent.draft.documents, source.id).length;
  const unpublished = await unpublishedPages(agent, source.id);
  return {
    ...portableSource(source),
    status: source.status,
    pages,
    unread: await db().$count(visits, unreadOf(source)),
    progress: source.progress ?? undefined,
    error: source.status === "failed" ? worded(source.error) : undefined,
    warning: source.status === "ready" ? worded(source.warning) : undefined,
    facts: siteFactsSchema.safeParse(source.facts).data,
    changes: source.changes ?? undefined,
    unpublished,
    heldBack: unpublished && worded(source.heldBack),
    syncedAt: source.syncedAt?.toISOString(),
    nextSyncAt: source.weekly && pages > 0 ? source.nextSyncAt?.toISOString() : undefined,
  };
}

export async function listSources(admin: Admin, agentId: string, language: Language): Promise<SourceView[]> {
  const all = await sourcesOf(await loadAgent(admin, agentId));
  // The draft is read again, since a crawl may have ended in between and `ready` must come with its pages.
  const agent = all.length > 0 && (await loadAgent(admin, agentId));
  return agent ? Promise.all(all.map((source) => viewOf(agent, source, language))) : [];
}

export async function readSource(admin: Admin, params: SourceParams, language: Language): Promise<SourceView> {
  const source = (await listSources(admin, params.agentId, language)).find(({ id }) => id === params.sourceId);
  if (!source) throw notFound(texts.sources.theSource);
  return source;
}

async function linesOf(ref?: DocumentRef): Promise<string[]> {
  const found = eq(revisions.id, ref?.revisionId ?? "");
  const [row] = await db().select({ excerpt: revisions.excerpt }).from(revisions).where(found);
  return row?.excerpt.split("\n").filter(Boolean) ?? [];
}

function onlyIn(lines: string[], others: string[]): string[] {
  const known = new Set(others);
  const own = lines.filter((line) => !known.has(line)).slice(0, SHOWN_LINES);
  return own.map((line) => line.replace(/^#+ /, "").slice(0, SHOWN_CHARACTERS).toWellFormed());
}

type Listed = { ref: DocumentRef; change?: SourcePage["change"] };

async function describe(agentId: string, listed: Listed[], live: DocumentRef[]): Promise<SourcePage[]> {
  const refs = listed.map(({ ref }) => ref);
  const found = await findRevisions(db(), agentId, refs);
  const pages: SourcePage[] = [];
  for (const [index, { ref, change }] of listed.entries()) {
    const page = { documentId: ref.id, url: found[index]?.url ?? "", title: found[index]?.title, change };
    if (change === "changed" && found[index]) {
      const [old, current] = [await linesOf(live.find(({ id }) => id === ref.id)), await linesOf(ref)];
      pages.push({ ...page, before: onlyIn(old, current), after: onlyIn(current, old) });
    } else pages.push(page);
  }
  return pages;
}

export async function listSourcePages(
  admin: Admin,
  params: SourceParams,
  query: z.infer<typeof sourcePagesQuerySchema>,
  language: Language,
): Promise<Page<SourcePage>> {
  const { agent, source } = await loadSource(admin, params);
  const { cursor } = parse(positionCursorSchema, query);
  const next = () => String(cursor + query.limit);
  if (query.list === "unread") {
    const rows = await db()
      .select({ url: visits.url, reason: visits.reason })
      .from(visits)
      .where(unreadOf(source))
      .orderBy(visits.position)
      .offset(cursor)
      .limit(query.limit + 1);
    return toPage(rows, query, next, ({ url, reason }) => ({
      url,
      reason: reason ? readStored(reason, language) : "",
    }));
  }
  const pages = pagesOf(agent.draft.documents, source.id);
  const live = (await livePages(agent, source.id)) ?? [];
  const difference = comparePages(live, pages);
  const listed: Listed[] =
    query.list === "read"
      ? pages.map((ref) => ({ ref }))
      : (["changed", "removed", "added"] as const).flatMap((change) =>
          difference[change].map((ref) => ({ ref, change })),
        );
  return toPage(
    await describe(agent.id, listed.slice(cursor, cursor + query.limit + 1), live),
    query,
    next,
    (page) => page,
  );
}
