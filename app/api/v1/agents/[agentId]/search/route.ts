import { searchDraft, searchQuerySchema } from "@/lib/knowledge/search-draft";
import { hitSchema } from "@/lib/knowledge/views";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "Find the draft's best passages",
    access: asAdmin,
    params: agentParams,
    query: searchQuerySchema,
    response: pageSchema(hitSchema),
  },
  async ({ caller, params, query }) => wholePage(await searchDraft(caller, params.agentId, query)),
);
