import { z } from "zod";
import { pageOf } from "@/lib/assistants/operations/fit";
import { idsWithNames, notAmong } from "@/lib/assistants/operations/not-among";
import { type Desk, defineOperation } from "@/lib/assistants/operations/operation";
import * as documents from "@/lib/knowledge/read-documents";
import { searchDraft } from "@/lib/knowledge/search-draft";
import { listSources } from "@/lib/knowledge/sources/read-sources";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { invalid } from "@/lib/platform/errors";
import { offsetSchema } from "./read-agent";

export const cursorSchema = z.string().max(300).optional().describe("The last `nextCursor`.");

async function summaries({ admin, agent, language }: Desk, cursor?: string) {
  const page = await documents.listDocuments(admin, agent.id, { cursor, limit: 100 }, language);
  const data = page.data.map(({ id, title, status, error, characters }) => ({ id, title, status, error, characters }));
  return { ...page, data };
}

/** A site stands for its pages, which search_documents finds. */
export const siteSummary = ({ facts: _, progress: __, changes: ___, ...site }: SourceView) => site;

export async function documentAt(desk: Desk, documentId: string): Promise<documents.DocumentParams> {
  if (desk.agent.draft.documents.some(({ id }) => id === documentId)) return { agentId: desk.agent.id, documentId };
  const valid = (await summaries(desk)).data.map(({ id, title }) => ({ id, name: title }));
  throw invalid([notAmong("documentId", documentId, idsWithNames(valid))]);
}

export const listDocuments = defineOperation({
  name: "list_documents",
  description: "List the documents and sites that the draft answers from, with their ids and whether each is ready.",
  effect: "reads",
  input: z.strictObject({ cursor: cursorSchema }),
  async run(desk: Desk, { cursor }) {
    const sites = cursor ? [] : await listSources(desk.admin, desk.agent.id, desk.language);
    return { ...(await summaries(desk, cursor)), ...(sites.length > 0 && { sites: sites.map(siteSummary) }) };
  },
});

export const readDocument = defineOperation({
  name: "read_document",
  description: "Read a document's text, in pages. Past its first 200,000 characters, use search_documents.",
  effect: "reads",
  input: z.strictObject({ documentId: z.string().max(64), offset: offsetSchema }),
  async run(desk: Desk, { documentId, offset }) {
    const document = await documents.readDocument(desk.admin, await documentAt(desk, documentId), desk.language);
    const { title, status, error, warning, characters, text } = document;
    return { documentId, title, status, error, warning, characters, ...pageOf(text, offset) };
  },
});

export const searchDocuments = defineOperation({
  name: "search_documents",
  description: "Find the passages of the draft's documents that the agent would find for a question.",
  effect: "reads",
  input: z.strictObject({ query: z.string().min(1).max(1000) }),
  run: async ({ admin, agent }: Desk, { query }) => ({
    data: await searchDraft(admin, agent.id, { q: query, limit: 5 }),
  }),
});
