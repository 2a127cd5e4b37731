import { and, desc, eq, gte, lt } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { passages, revisions } from "@/db/schema/knowledge";
import { type AgentRow, loadAgent } from "@/lib/agents/load-agent";
import { loadVersion } from "@/lib/agents/load-version";
import type { Definition } from "@/lib/definition/schema/definition";
import { ownDocuments } from "@/lib/definition/source-pages";
import type { Language } from "@/lib/language/languages";
import { readStored, texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import { type PageQuery, toPage } from "@/lib/platform/page";
import { parse } from "@/lib/platform/parse";
import type { Page } from "@/lib/protocol/conversation";
import type { Admin } from "@/lib/workspaces/actor";
import { type DocumentRef, findRevisions, type Revision, unknownRevision } from "./revisions";
import type { DocumentDetail, DocumentView, PassageView } from "./views";

export type DocumentParams = { agentId: string; documentId: string };

export const positionCursorSchema = z.object({ cursor: z.coerce.number().pipe(z.int32().min(0)).default(0) });

export function requireDocument({ documents }: Definition, documentId: string): DocumentRef {
  const ref = documents.find(({ id }) => id === documentId);
  if (!ref) throw notFound(texts.knowledge.theDocument);
  return ref;
}

export async function loadDocument(admin: Admin, { agentId, documentId }: DocumentParams) {
  const agent = await loadAgent(admin, agentId);
  const ref = requireDocument(agent.draft, documentId);
  const [revision] = await findRevisions(db(), agentId, [ref]);
  return { agent, ref, revision };
}

async function liveRevisionIds({ id, publishedVersion }: AgentRow): Promise<Set<string>> {
  const live = publishedVersion === null ? undefined : await loadVersion(id, publishedVersion);
  return new Set(live?.documents.map(({ revisionId }) => revisionId));
}

async function viewOf(
  ref: DocumentRef,
  revision: Revision | undefined,
  live: Set<string>,
  language: Language,
): Promise<DocumentView> {
  const canRevert = revision?.status === "failed" && (await revisionBefore(revision)) !== undefined;
  const common = { ...ref, canRevert, isLive: live.has(ref.revisionId) };
  if (!revision) {
    const error = unknownRevision[language];
    return { ...common, title: ref.id, kind: "file", status: "failed", error, passages: 0, characters: 0 };
  }
  const { title, kind, status, passages, characters } = revision;
  return {
    ...{ ...common, title, kind, status, passages, characters },
    error: revision.error ? readStored(revision.error, language) : undefined,
    warning: revision.warning ? readStored(revision.warning, language) : undefined,
    fileName: revision.fileName ?? undefined,
    url: revision.url ?? undefined,
    isEmbedded: revision.embeddedWith !== null,
    updatedAt: revision.createdAt.toISOString(),
  };
}

/** The draft's documents, in the order in which they were added. A site's pages are listed with their source. */
export async function listDocuments(
  admin: Admin,
  agentId: string,
  query: PageQuery,
  language: Language,
): Promise<Page<DocumentView>> {
  const agent = await loadAgent(admin, agentId);
  const { cursor } = parse(positionCursorSchema, query);
  const refs = ownDocuments(agent.draft.documents).slice(cursor, cursor + query.limit + 1);
  const [found, live] = await Promise.all([findRevisions(db(), agentId, refs), liveRevisionIds(agent)]);
  const views = await Promise.all(refs.map((ref, index) => viewOf(ref, found[index], live, language)));
  return toPage(
    views,
    query,
    () => String(cursor + query.limit),
    (view) => view,
  );
}

/** The last revision that could be read before this one. */
export async function revisionBefore(later: Revision): Promise<string | undefined> {
  const { agentId, documentId, key, status, id } = revisions;
  const [row] = await db()
    .select({ id })
    .from(revisions)
    .where(and(eq(agentId, later.agentId), eq(documentId, later.documentId), lt(key, later.key), eq(status, "ready")))
    .orderBy(desc(key))
    .limit(1);
  return row?.id;
}

export async function readDocument(admin: Admin, params: DocumentParams, language: Language): Promise<DocumentDetail> {
  const { agent, ref, revision } = await loadDocument(admin, params);
  const [row] = revision
    ? await db().select({ excerpt: revisions.excerpt }).from(revisions).where(eq(revisions.id, revision.id))
    : [];
  return {
    ...(await viewOf(ref, revision, await liveRevisionIds(agent), language)),
    text: row?.excerpt ?? "",
  };
}

export async function listPassages(admin: Admin, params: DocumentParams, query: PageQuery): Promise<Page<PassageView>> {
  const { revision } = await loadDocument(admin, params);
  const { cursor } = parse(positionCursorSchema, query);
  if (revision?.status !== "ready") return { data: [], nextCursor: null };
  const { agentId, position, content } = passages;
  const rows = await db()
    .select({ position, text: content })
    .from(passages)
    .where(and(eq(agentId, revision.agentId), eq(passages.revision, revision.key), gte(position, cursor)))
    .orderBy(position)
    .limit(query.limit + 1);
  return toPage(
    rows,
    query,
    (row) => String(row.position + 1),
    (row) => row,
  );
}
