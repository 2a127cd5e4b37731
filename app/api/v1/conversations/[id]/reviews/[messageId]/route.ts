import { reviewViewSchema } from "@/lib/inbox/answers";
import { removeReview, reviewReply, reviewSchema } from "@/lib/inbox/review-reply";
import { route } from "@/lib/platform/http/route";
import { asMember } from "@/lib/workspaces/access";
import { replyParams } from "../../../inputs";

export const PUT = route(
  {
    summary: "Mark a reply good or bad, for the team only",
    access: asMember,
    params: replyParams,
    body: reviewSchema,
    response: reviewViewSchema,
  },
  ({ caller, params, body }) => reviewReply(caller, params.id, params.messageId, body),
);

export const DELETE = route(
  { summary: "Remove a reply's mark", access: asMember, params: replyParams, status: 204 },
  ({ caller, params }) => removeReview(caller, params.id, params.messageId),
);
