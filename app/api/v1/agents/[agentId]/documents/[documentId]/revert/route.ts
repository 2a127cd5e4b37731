import { revertDocument } from "@/lib/knowledge/edit-documents";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { documentParams } from "../../../../inputs";

export const POST = route(
  {
    summary: "Go back to a document's content from before a failed replacement",
    access: asAdmin,
    params: documentParams,
  },
  ({ caller, params }) => revertDocument(caller, params),
);
