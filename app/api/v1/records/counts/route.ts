import { route } from "@/lib/platform/http/route";
import { countRecords } from "@/lib/records/find-records";
import { recordCountsSchema } from "@/lib/records/views";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "How many records are new", access: asMember, response: recordCountsSchema },
  ({ caller }) => countRecords(caller),
);
