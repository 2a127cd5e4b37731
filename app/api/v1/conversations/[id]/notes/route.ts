import { noteSchema } from "@/lib/inbox/answers";
import { writeNote, writingSchema } from "@/lib/inbox/write";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { conversationParams } from "../../inputs";

export const POST = route(
  {
    summary: "Leave a note that only the team sees",
    access: asMember,
    params: conversationParams,
    body: writingSchema,
    status: 201,
    response: noteSchema,
  },
  ({ caller, params, body }) => writeNote(caller, params.id, body),
);
