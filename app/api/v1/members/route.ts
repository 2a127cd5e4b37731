import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asMember } from "@/lib/workspaces/access";
import { listMembers } from "@/lib/workspaces/members/list-members";
import { memberSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "List members", access: asMember, response: pageSchema(memberSchema) },
  async ({ caller }) => wholePage(await listMembers(caller)),
);
