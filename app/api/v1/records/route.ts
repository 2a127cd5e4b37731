import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { listRecords, recordsQuerySchema } from "@/lib/records/find-records";
import { recordSchema } from "@/lib/records/views";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "List what record tools have stored, newest first",
    access: asMember,
    query: recordsQuerySchema,
    response: pageSchema(recordSchema),
  },
  ({ caller, query }) => listRecords(caller, query),
);
