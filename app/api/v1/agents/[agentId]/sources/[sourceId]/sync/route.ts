import { syncSource } from "@/lib/knowledge/sources/edit-sources";
import { readSource } from "@/lib/knowledge/sources/read-sources";
import { sourceSchema } from "@/lib/knowledge/sources/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { sourceParams } from "../../../../inputs";

export const POST = route(
  {
    summary: "Crawl a site again, unless it is being crawled",
    access: asAdmin,
    params: sourceParams,
    response: sourceSchema,
  },
  async ({ caller, params, language }) => {
    await syncSource(caller, params);
    return readSource(caller, params, language);
  },
);
