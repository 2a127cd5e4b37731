import { summarySchema } from "@/lib/inbox/answers";
import { undoLast } from "@/lib/inbox/undo";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const POST = route(
  {
    summary: "Put back a conversation that you have just resolved or given back",
    access: asMember,
    params: conversationParams,
    response: summarySchema,
  },
  ({ caller, params }) => undoLast(caller, params.id),
);
