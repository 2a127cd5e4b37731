import { presenceSchema } from "@/lib/inbox/answers";
import { recordVisit, visitSchema } from "@/lib/inbox/visits";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const PUT = route(
  {
    summary: "Say that you have a conversation open and how far you have read; learn who else has",
    access: asMember,
    params: conversationParams,
    body: visitSchema,
    response: presenceSchema,
  },
  ({ caller, params, body }) => recordVisit(caller, params.id, body),
);
