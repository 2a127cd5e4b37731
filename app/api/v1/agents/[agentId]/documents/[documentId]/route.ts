import { documentBodies, readDocumentInput, renameSchema } from "@/lib/knowledge/document-input";
import { removeDocument, renameDocument, replaceDocument } from "@/lib/knowledge/edit-documents";
import { readDocument } from "@/lib/knowledge/read-documents";
import { documentDetailSchema, removalSchema } from "@/lib/knowledge/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { documentParams, revisionOf } from "../../../inputs";

const common = { access: asAdmin, params: documentParams };

export const GET = route(
  { summary: "Read a document of the draft", ...common, response: documentDetailSchema },
  ({ caller, params, language }) => readDocument(caller, params, language),
);

export const PUT = route(
  {
    summary: "Replace a document's content in the draft",
    ...common,
    bodies: documentBodies,
    response: documentDetailSchema,
  },
  async ({ caller, params, request, language }) => {
    await replaceDocument(caller, params, await readDocumentInput(request), revisionOf(request));
    return readDocument(caller, params, language);
  },
);

export const PATCH = route(
  { summary: "Change a document's title in the draft", ...common, body: renameSchema, response: documentDetailSchema },
  async ({ caller, params, body, request, language }) => {
    await renameDocument(caller, params, body.title, revisionOf(request));
    return readDocument(caller, params, language);
  },
);

export const DELETE = route(
  {
    summary: "Remove a document from the draft. The answer is a 204 unless procedures refer to it",
    ...common,
    response: removalSchema.optional(),
  },
  async ({ caller, params, request, language }) => {
    const warning = await removeDocument(caller, params, revisionOf(request));
    return warning && { warning: warning[language] };
  },
);
