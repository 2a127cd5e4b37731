import { z } from "zod";
import { onlySchema } from "@/lib/agents/candidate";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { standingSchema } from "@/lib/test-cases/answers";
import { draftResults } from "@/lib/test-cases/results-for";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "Where each test case stands with exactly the present draft",
    access: asAdmin,
    params: agentParams,
    query: z.object({ only: onlySchema }),
    response: pageSchema(standingSchema),
  },
  async ({ caller, params, query, language }) =>
    wholePage(await draftResults(caller, params.agentId, language, query.only)),
);
