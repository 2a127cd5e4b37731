import { route } from "@/lib/platform/http/route";
import { listRecordChoices } from "@/lib/records/find-records";
import { recordChoicesSchema } from "@/lib/records/views";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "The agents and tools that have records", access: asMember, response: recordChoicesSchema },
  ({ caller }) => listRecordChoices(caller),
);
