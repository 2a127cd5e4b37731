import { documentBodies, readDocumentInput } from "@/lib/knowledge/document-input";
import { addDocument } from "@/lib/knowledge/edit-documents";
import { listDocuments, readDocument } from "@/lib/knowledge/read-documents";
import { addedDocumentSchema, documentSchema } from "@/lib/knowledge/views";
import { route } from "@/lib/platform/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "List the draft's documents",
    access: asAdmin,
    params: agentParams,
    query: pageQuerySchema,
    response: pageSchema(documentSchema),
  },
  ({ caller, params, query, language }) => listDocuments(caller, params.agentId, query, language),
);

export const POST = route(
  {
    summary: "Add a document to the draft: a text, a page or a file. One of the same name is replaced",
    access: asAdmin,
    params: agentParams,
    bodies: documentBodies,
    response: addedDocumentSchema,
    status: 201,
  },
  async ({ caller, params, request, language }) => {
    const { replaced, ...added } = await addDocument(caller, params.agentId, await readDocumentInput(request));
    return { ...(await readDocument(caller, added, language)), replaced };
  },
);
