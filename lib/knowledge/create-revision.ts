import path from "node:path";
import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { revisions } from "@/db/schema/knowledge";
import { newId } from "@/lib/definition/new-id";
import { AppError } from "@/lib/platform/errors";
import { MAX_TITLE } from "./bounds";
import type { DocumentInput } from "./document-input";
import { charsetOf, fetchPage } from "./fetch-page";
import { buildIndex, type Index, rebuildIndex } from "./indexing/build-index";
import { queueReading } from "./indexing/queue-reading";
import { deleteContent, saveIndex, saveUpload } from "./indexing/store";
import { fileNameOf } from "./namesake";
import type { PortableDocument } from "./portable";
import { type Format, formatOf } from "./reading/format-of";
import { readText } from "./reading/read-text";
import { Unreadable } from "./reading/refusals";
import { type Revision, revisionColumns } from "./revisions";

/** Text up to this length is indexed in milliseconds, so it need not queue behind someone's large file. */
const MAX_READ_AT_ONCE = 10_000;

/** `id` is the revision's, when a definition already names it. */
type Owner = { id?: string; agentId: string; documentId: string };
type About = Pick<typeof revisions.$inferInsert, "kind" | "title" | "fileName" | "url" | "digest">;
type Content = { bytes: Buffer; format: Format | "exported"; url?: string; charset?: string; usePageTitle?: boolean };

export async function discardRevision(revision: Revision): Promise<void> {
  await db().delete(revisions).where(eq(revisions.id, revision.id));
  await deleteContent(revision);
}

async function insert(owner: Owner, about: About, fill: (revision: Revision) => Promise<unknown>): Promise<Revision> {
  const values = { id: newId("rev"), ...owner, ...about, title: about.title.slice(0, MAX_TITLE) };
  const [revision] = await db().insert(revisions).values(values).returning(revisionColumns);
  if (!revision) throw new Error("The revision was not created.");
  await fill(revision).catch(async (error) => {
    await discardRevision(revision);
    throw error instanceof Unreadable ? new AppError("invalid_request", error.reason) : error;
  });
  return revision;
}

const queue = (owner: Owner, about: About, { bytes, ...how }: Content) =>
  insert(owner, about, async (revision) => {
    await saveUpload(revision, bytes);
    await queueReading(revision, bytes, how);
  });

/** Indexes in this process, so the revision is ready on return. */
export const createReadyRevision = (owner: Owner, { title, text }: { title: string; text: string }) =>
  insert(owner, { kind: "text", title }, async (revision) =>
    saveIndex(revision, buildIndex(readText(text), { title, typed: text })),
  );

/** For a crawled page, which was indexed apart. */
export const createIndexedRevision = (owner: Owner, about: { url: string; digest: string }, index: Index) =>
  insert(owner, { kind: "page", title: index.summary.title, ...about }, (revision) => saveIndex(revision, index));

/** A revision that no definition names yet. */
export async function createRevision(owner: Owner, input: DocumentInput): Promise<Revision> {
  if ("text" in input) {
    if (input.text.length <= MAX_READ_AT_ONCE) return createReadyRevision(owner, input);
    return queue(owner, { kind: "text", title: input.title }, { bytes: Buffer.from(input.text), format: "typed" });
  }
  if ("file" in input) {
    const bytes = Buffer.from(await input.file.arrayBuffer());
    const fileName = fileNameOf(input.file);
    const about = { kind: "file", title: input.title || path.parse(fileName).name, fileName } as const;
    return queue(owner, about, { bytes, format: formatOf(bytes, fileName, input.file.type) });
  }
  const { href, host, pathname } = new URL(input.url);
  const { bytes, contentType } = await fetchPage(href);
  // A page's address says little about its format, unless the server says less.
  const format = formatOf(bytes, /html/i.test(contentType) ? "" : pathname, contentType);
  const charset = charsetOf(contentType);
  const title = input.title || host + pathname.replace(/\/$/, "");
  return queue(
    owner,
    { kind: "page", title, url: href },
    { bytes, format, url: href, charset, usePageTitle: !input.title },
  );
}

export function importRevision(owner: Owner, document: PortableDocument): Promise<Revision> {
  if ("text" in document) return createRevision(owner, { title: document.title, text: document.text });
  const { kind, title, fileName, url, digest, passages } = document;
  const about = { kind, title, fileName, url, digest };
  if (JSON.stringify(passages).length > MAX_READ_AT_ONCE) {
    return queue(owner, about, { bytes: Buffer.from(JSON.stringify(document)), format: "exported" });
  }
  return insert(owner, about, async (revision) => saveIndex(revision, rebuildIndex(document)));
}
