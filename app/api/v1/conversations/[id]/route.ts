import { summarySchema, teamConversationSchema } from "@/lib/inbox/answers";
import { getConversation } from "@/lib/inbox/get-conversation";
import { conversationPatchSchema, updateConversation } from "@/lib/inbox/update-conversation";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../inputs";

export const GET = route(
  {
    summary: "A conversation with its messages, notes and card decisions",
    access: asMember,
    params: conversationParams,
    response: teamConversationSchema,
  },
  ({ caller, params }) => getConversation(caller, params.id),
);

export const PATCH = route(
  {
    summary: "Assign, tag, take over, give back or resolve",
    access: asMember,
    params: conversationParams,
    body: conversationPatchSchema,
    response: summarySchema,
  },
  ({ caller, params, body }) => updateConversation(caller, params.id, body),
);
