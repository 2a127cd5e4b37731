import { countsSchema } from "@/lib/inbox/answers";
import { countConversations } from "@/lib/inbox/list/count-conversations";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "How many conversations are waiting, yours and with the team, and how many you have not read",
    access: asMember,
    response: countsSchema,
  },
  ({ caller }) => countConversations(caller),
);
