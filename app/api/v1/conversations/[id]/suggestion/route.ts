import { z } from "zod";
import { suggestReply } from "@/lib/inbox/suggest-reply";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const POST = route(
  {
    summary: "Have the model draft a reply, which is not sent",
    access: asMember,
    params: conversationParams,
    response: z.object({ text: z.string() }),
  },
  ({ caller, params, request }) => suggestReply(caller, params.id, request.signal),
);
