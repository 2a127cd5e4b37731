import { sentReplySchema } from "@/lib/inbox/answers";
import { replySchema, writeReply } from "@/lib/inbox/write";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const POST = route(
  {
    summary: "Reply to the customer, which takes the conversation over",
    access: asMember,
    params: conversationParams,
    body: replySchema,
    status: 201,
    response: sentReplySchema,
  },
  ({ caller, params, body }) => writeReply(caller, params.id, body),
);
