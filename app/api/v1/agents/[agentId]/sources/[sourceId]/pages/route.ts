import { listSourcePages, sourcePagesQuerySchema } from "@/lib/knowledge/sources/read-sources";
import { sourcePageSchema } from "@/lib/knowledge/sources/views";
import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { sourceParams } from "../../../../inputs";

export const GET = route(
  {
    summary: "List a site's pages",
    access: asAdmin,
    params: sourceParams,
    query: sourcePagesQuerySchema,
    response: pageSchema(sourcePageSchema),
  },
  ({ caller, params, query, language }) => listSourcePages(caller, params, query, language),
);
