import { listPassages } from "@/lib/knowledge/read-documents";
import { passageSchema } from "@/lib/knowledge/views";
import { route } from "@/lib/platform/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { documentParams } from "../../../../inputs";

export const GET = route(
  {
    summary: "List the passages extracted from a document",
    access: asAdmin,
    params: documentParams,
    query: pageQuerySchema,
    response: pageSchema(passageSchema),
  },
  ({ caller, params, query }) => listPassages(caller, params, query),
);
