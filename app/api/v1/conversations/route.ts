import { conversationsQuerySchema, listConversations } from "@/lib/inbox/list-conversations";
import { route } from "@/lib/server/http/route";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "List conversations, most recently active first", access: asMember, query: conversationsQuerySchema },
  ({ caller, query }) => listConversations(caller, query),
);
