import { openApiBodies, readOpenApiSource } from "@/lib/onboarding/tool-import/read-sources";
import { route } from "@/lib/platform/http/route";
import { offerSchema } from "@/lib/tools/sources/offer";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../../inputs";

export const POST = route(
  {
    summary: "Read an OpenAPI document and offer its operations as tools",
    access: asAdmin,
    params: agentParams,
    bodies: openApiBodies,
    response: offerSchema,
  },
  ({ caller, params, request, language }) => readOpenApiSource(caller, params.agentId, request, language),
);
