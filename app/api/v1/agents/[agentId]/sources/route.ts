import { addSource } from "@/lib/knowledge/sources/edit-sources";
import { listSources, readSource } from "@/lib/knowledge/sources/read-sources";
import { newSourceSchema, sourceSchema } from "@/lib/knowledge/sources/views";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

const common = { access: asAdmin, params: agentParams };

export const GET = route(
  { summary: "List the sites that the agent learns from", ...common, response: pageSchema(sourceSchema) },
  async ({ caller, params, language }) => wholePage(await listSources(caller, params.agentId, language)),
);

export const POST = route(
  {
    summary: "Crawl a site into the draft. One that the agent already has is synced",
    ...common,
    body: newSourceSchema,
    response: sourceSchema,
    status: 201,
  },
  async ({ caller, params, body, language }) =>
    readSource(caller, await addSource(caller, params.agentId, body), language),
);
