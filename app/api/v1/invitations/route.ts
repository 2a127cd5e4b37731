import { route } from "@/lib/platform/http/route";
import { pageSchema, wholePage } from "@/lib/platform/page";
import { asAdmin } from "@/lib/workspaces/access";
import { invite, newInvitationSchema } from "@/lib/workspaces/invitations/invite";
import { listInvitations } from "@/lib/workspaces/invitations/list-invitations";
import { invitationSchema, sentInvitationSchema } from "@/lib/workspaces/views";

export const GET = route(
  { summary: "List pending invitations", access: asAdmin, response: pageSchema(invitationSchema) },
  async ({ caller }) => wholePage(await listInvitations(caller)),
);

export const POST = route(
  {
    summary: "Invite someone",
    access: asAdmin,
    body: newInvitationSchema,
    response: sentInvitationSchema,
    status: 201,
  },
  ({ caller, body, language }) => invite(caller, body, language),
);
