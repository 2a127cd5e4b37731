import { listedConversationSchema } from "@/lib/inbox/answers";
import { conversationsQuerySchema } from "@/lib/inbox/list/filters";
import { listConversations } from "@/lib/inbox/list/list-conversations";
import { route } from "@/lib/platform/http/route";
import { pageSchema } from "@/lib/platform/page";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  {
    summary: "List conversations, most recently active first; in the waiting view, longest wait first",
    access: asMember,
    query: conversationsQuerySchema,
    response: pageSchema(listedConversationSchema),
  },
  ({ caller, query }) => listConversations(caller, query),
);
