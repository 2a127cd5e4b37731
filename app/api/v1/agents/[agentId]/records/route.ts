import { z } from "zod";
import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { listRecords, recordsQuerySchema } from "@/lib/records/find-records";
import { recordSchema } from "@/lib/records/views";
import { asAdmin } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "List what an agent's record tools have stored, newest first",
    access: asAdmin,
    params: z.object({ agentId: z.string() }),
    query: recordsQuerySchema.omit({ agentId: true }),
    response: pageSchema(recordSchema),
  },
  ({ caller, params, query }) => listRecords(caller, { ...query, agentId: params.agentId }),
);
