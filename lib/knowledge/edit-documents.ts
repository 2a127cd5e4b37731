import { editDraft } from "@/lib/agents/edit-draft";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Definition } from "@/lib/definition/schema/definition";
import { leftOutOf, withLeftOut } from "@/lib/definition/source-pages";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { sendJob } from "@/lib/platform/jobs/send-job";
import type { Admin } from "@/lib/workspaces/actor";
import { createReadyRevision, createRevision, discardRevision, importRevision } from "./create-revision";
import type { DocumentInput } from "./document-input";
import { exportDocument } from "./export-document";
import { followUp } from "./indexing/index-job";
import { tidyJob } from "./indexing/tidy-job";
import { placeFor } from "./namesake";
import { type DocumentParams, loadDocument, requireDocument, revisionBefore } from "./read-documents";
import { referenceWarning } from "./reference-warning";
import type { Revision } from "./revisions";

/** A page stays its site's only while its text is the crawl's, as after a change of title. */
function withRevision(draft: Definition, id: string, revisionId: string, isCrawled = false): Definition {
  const index = draft.documents.findIndex((document) => document.id === id);
  const ref = { ...(isCrawled && draft.documents[index]), id, revisionId };
  return { ...draft, documents: index === -1 ? [...draft.documents, ref] : draft.documents.with(index, ref) };
}

const holds = (draft: Definition, documentId: string) => draft.documents.some(({ id }) => id === documentId);

/** `ifMatch` is the draft's revision that the caller last saw. One that `yields` replaces nothing. */
async function putInDraft(admin: Admin, revision: Revision, ifMatch?: number, yields = false): Promise<DocumentParams> {
  const { id, agentId, documentId } = revision;
  const options = { revision: ifMatch, subject: `documents.${documentId}` };
  const change = (draft: Definition) =>
    yields && holds(draft, documentId) ? draft : withRevision(draft, documentId, id, Boolean(revision.digest));
  const { draft } = await editDraft(admin, agentId, change, options).catch(async (error) => {
    if (error instanceof AppError) await discardRevision(revision);
    throw error;
  });
  await (draft.documents.some(({ revisionId }) => revisionId === id) ? followUp(revision) : discardRevision(revision));
  return { agentId, documentId };
}

/** A document that has never been read has no title worth keeping. */
async function titleToKeep(revision: Revision | undefined): Promise<string> {
  return revision && (revision.status === "ready" || (await revisionBefore(revision))) ? revision.title : "";
}

/** A document of the same name is replaced, so that last month's prices do not stay beside the new ones. */
export async function addDocument(
  admin: Admin,
  agentId: string,
  input: DocumentInput,
): Promise<DocumentParams & { replaced: boolean }> {
  const { documentId, namesake } = await placeFor(await loadAgent(admin, agentId), input);
  const title = input.title || (await titleToKeep(namesake));
  const revision = await createRevision({ agentId, documentId }, { ...input, title });
  return { ...(await putInDraft(admin, revision)), replaced: namesake !== undefined };
}

/** For the server's own documents: ready on return, under a chosen id. Does nothing if the draft has that id. */
export async function addReadyDocument(
  admin: Admin,
  agentId: string,
  document: { id: string; title: string; text: string },
): Promise<void> {
  const { draft } = await loadAgent(admin, agentId);
  if (holds(draft, document.id)) return;
  // A double click gets here twice, and the second must not change a draft that the first is testing.
  await putInDraft(admin, await createReadyRevision({ agentId, documentId: document.id }, document), undefined, true);
}

/** The document keeps its id, so references to it hold, and its title unless another is given. */
export async function replaceDocument(
  admin: Admin,
  params: DocumentParams,
  input: DocumentInput,
  ifMatch?: number,
): Promise<void> {
  const { revision } = await loadDocument(admin, params);
  const title = input.title || (await titleToKeep(revision));
  await putInDraft(admin, await createRevision(params, { ...input, title }), ifMatch);
}

/** A new revision with the same passages, since versions keep the old title and a search counts it. */
export async function renameDocument(
  admin: Admin,
  params: DocumentParams,
  title: string,
  ifMatch?: number,
): Promise<void> {
  const { agent, revision } = await loadDocument(admin, params);
  if (revision?.status !== "ready") {
    throw new AppError("conflict", texts.knowledge.titleAfterReading);
  }
  const renamed = await importRevision(params, { ...(await exportDocument(revision)), title });
  await putInDraft(admin, renamed, ifMatch ?? agent.revision);
}

export async function revertDocument(admin: Admin, params: DocumentParams): Promise<void> {
  const { agent, revision } = await loadDocument(admin, params);
  const earlier = revision?.status === "failed" && (await revisionBefore(revision));
  if (!earlier) {
    throw new AppError("conflict", texts.knowledge.nothingToUndo);
  }
  await editDraft(admin, agent.id, (draft) => withRevision(draft, params.documentId, earlier), {
    revision: agent.revision,
  });
}

/** A site's page is left out of later syncs too. Returns a warning if procedures still refer to it. */
export async function removeDocument(
  admin: Admin,
  params: DocumentParams,
  ifMatch?: number,
): Promise<Localized | undefined> {
  const { agentId, documentId } = params;
  const { revision } = await loadDocument(admin, params);
  function change(draft: Definition) {
    const removed = requireDocument(draft, documentId);
    const rest = { ...draft, documents: draft.documents.filter((document) => document !== removed) };
    if (!removed.source || !revision?.url) return rest;
    return withLeftOut(rest, removed.source, [...new Set([...leftOutOf(draft, removed.source), revision.url])]);
  }
  const { draft } = await editDraft(admin, agentId, change, { revision: ifMatch });
  if (revision) await sendJob(tidyJob, { agentId, documentId, through: revision.key });
  return referenceWarning(draft, documentId);
}
