import { z } from "zod";
import { listRevisions } from "@/lib/knowledge/list-revisions";
import { revisionSummarySchema } from "@/lib/knowledge/views";
import { route } from "@/lib/platform/http/route";
import { asAdmin } from "@/lib/workspaces/access";
import { agentParams } from "../../inputs";

export const GET = route(
  {
    summary: "List the document revisions that the draft and the versions name",
    access: asAdmin,
    params: agentParams,
    response: z.object({ data: z.array(revisionSummarySchema) }),
  },
  async ({ caller, params }) => ({ data: await listRevisions(caller, params.agentId) }),
);
