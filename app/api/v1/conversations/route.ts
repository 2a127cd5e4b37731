import { conversationsQuerySchema } from "@/lib/inbox/list/filters";
import { listConversations } from "@/lib/inbox/list/list-conversations";
import { route } from "@/lib/server/http/route";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "List conversations, most recently active first; in the waiting view, longest wait first",
    access: asMember,
    query: conversationsQuerySchema,
  },
  ({ caller, query }) => listConversations(caller, query),
);
