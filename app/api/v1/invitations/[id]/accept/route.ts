import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { acceptanceSchema, acceptInvitation } from "@/lib/workspaces/invitations/accept-invitation";

export const POST = route(
  { summary: "Accept an invitation", access: asGuest, params: idParamsSchema, body: acceptanceSchema, status: 204 },
  ({ params, body, request }) => acceptInvitation(params.id, body, request),
);
