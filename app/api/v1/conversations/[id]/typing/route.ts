import { showTyping } from "@/lib/inbox/visits";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const POST = route(
  {
    summary: "Show the customer that a reply is being typed",
    access: asMember,
    params: conversationParams,
    status: 204,
  },
  ({ caller, params }) => showTyping(caller, params.id),
);
