import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asAdmin, asGuest } from "@/lib/workspaces/access";
import { getOffer } from "@/lib/workspaces/invitations/get-offer";
import { revokeInvitation } from "@/lib/workspaces/invitations/invite";
import { invitationOfferSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "Read an invitation", access: asGuest, params: idParamsSchema, response: invitationOfferSchema },
  ({ params, request }) => getOffer(params.id, request.headers),
);

export const DELETE = route(
  { summary: "Withdraw an invitation", access: asAdmin, params: idParamsSchema, status: 204 },
  ({ caller, params }) => revokeInvitation(caller, params.id),
);
