import { z } from "zod";
import { deleteSavedReply, savedReplyInputSchema, savedReplySchema, saveReply } from "@/lib/inbox/saved-replies";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";

const params = z.object({ id: z.string() });

export const PUT = route(
  {
    summary: "Change a saved reply",
    access: asMember,
    params,
    body: savedReplyInputSchema,
    response: savedReplySchema,
  },
  ({ caller, params, body }) => saveReply(caller, body, params.id),
);

export const DELETE = route(
  { summary: "Delete a saved reply", access: asMember, params, status: 204 },
  ({ caller, params }) => deleteSavedReply(caller, params.id),
);
