import { z } from "zod";
import { agentView } from "@/lib/agents/agent-view";
import { loadAgent } from "@/lib/agents/load-agent";
import { type Desk, defineOperation } from "@/lib/assistants/operations/operation";
import { documentAt, siteSummary } from "@/lib/assistants/operations/reads/documents";
import { reportEdit } from "@/lib/assistants/operations/report";
import { parseDocumentInput } from "@/lib/knowledge/document-input";
import * as edits from "@/lib/knowledge/edit-documents";
import { readDocument } from "@/lib/knowledge/read-documents";
import { addSource, removeSource } from "@/lib/knowledge/sources/edit-sources";
import { sourcesOf } from "@/lib/knowledge/sources/load-source";
import { readSource } from "@/lib/knowledge/sources/read-sources";
import { newSourceSchema } from "@/lib/knowledge/sources/views";
import { parse } from "@/lib/platform/parse";

/** Reloads the agent to report the change, because the documents service edits the draft itself. */
const report = async (desk: Desk) =>
  reportEdit(desk, desk.agent.draft, agentView(await loadAgent(desk.admin, desk.agent.id)));

export const saveDocument = defineOperation({
  name: "save_document",
  description:
    "Add or replace a document to answer from: give `title` and `text`, or the `url` of a page. " +
    "One with the same title, or with no title given the same url, is replaced too. " +
    "It blocks publishing until list_documents shows it `ready`.",
  effect: "edits",
  input: z.strictObject({
    documentId: z.string().max(64).optional().describe("The one to replace. Keeps its title by default."),
    title: z.string().optional(),
    text: z.string().optional().describe("Markdown or plain text: all of it."),
    url: z.string().optional(),
    site: z
      .strictObject({ maxPages: z.number(), autoPublish: z.boolean() })
      .partial()
      .optional()
      .describe("Crawl or sync all of `url`."),
  }),
  async run(desk: Desk, { documentId, site, ...given }) {
    const { admin, agent, language } = desk;
    if (site) {
      const added = await addSource(admin, agent.id, parse(newSourceSchema, { ...site, ...given }));
      return siteSummary(await readSource(admin, added, language));
    }
    const replaced = documentId === undefined ? undefined : await documentAt(desk, documentId);
    const kept = replaced && { title: (await readDocument(admin, replaced, language)).title };
    const input = parseDocumentInput({ ...kept, ...given });
    if (replaced) await edits.replaceDocument(admin, replaced, input, desk.knownRevision);
    const saved = replaced ? { ...replaced, replaced: true } : await edits.addDocument(admin, agent.id, input);
    const { status, error } = await readDocument(admin, saved, language);
    return { documentId: saved.documentId, replaced: saved.replaced, status, error, ...(await report(desk)) };
  },
});

export const removeDocument = defineOperation({
  name: "remove_document",
  description: "Remove a document or site from the draft. Published versions keep it.",
  effect: "edits",
  input: z.strictObject({ documentId: z.string().max(64) }),
  async run(desk: Desk, { documentId }) {
    if ((await sourcesOf(desk.agent)).some(({ id }) => id === documentId)) {
      await removeSource(desk.admin, { agentId: desk.agent.id, sourceId: documentId });
      return report(desk);
    }
    const warning = await edits.removeDocument(desk.admin, await documentAt(desk, documentId), desk.knownRevision);
    return { warning: warning?.[desk.language], ...(await report(desk)) };
  },
});
