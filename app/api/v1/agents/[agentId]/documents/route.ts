import { listDocuments } from "@/lib/knowledge/read-documents";
import { documentSchema } from "@/lib/knowledge/views";
import { route } from "@/lib/server/http/route";
import { pageQuerySchema, pageSchema } from "@/lib/server/page";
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
