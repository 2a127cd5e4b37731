import { z } from "zod";
import { loadPlan } from "@/lib/agents/admit-draft";
import { languages } from "@/lib/language/languages";
import { listTemplates, templateViewSchema } from "@/lib/onboarding/templates/list-templates";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "List definitions to start an agent from",
    access: asAdmin,
    query: z.object({ language: z.enum(languages).optional() }),
    response: pageSchema(templateViewSchema),
  },
  async ({ caller, query, language }) =>
    wholePage(listTemplates(query.language ?? language, await loadPlan(caller.workspaceId))),
);
