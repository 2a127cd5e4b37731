import { z } from "zod";
import { onlySchema } from "@/lib/agents/candidate";
import { route } from "@/lib/server/http/route";
import { pageSchema, wholePage } from "@/lib/server/page";
import { standingSchema } from "@/lib/testing/answers";
import { draftResults } from "@/lib/testing/results-for";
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
