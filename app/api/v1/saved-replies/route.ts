import { listSavedReplies, savedReplyInputSchema, savedReplySchema, saveReply } from "@/lib/inbox/saved-replies";
import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asMember } from "@/lib/workspaces/access";

export const GET = route(
  { summary: "List saved replies", access: asMember, response: pageSchema(savedReplySchema) },
  async ({ caller }) => wholePage(await listSavedReplies(caller)),
);

export const POST = route(
  {
    summary: "Save a reply for the whole team",
    access: asMember,
    body: savedReplyInputSchema,
    response: savedReplySchema,
    status: 201,
  },
  ({ caller, body }) => saveReply(caller, body),
);
