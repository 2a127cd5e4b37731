import { z } from "zod";
import { emailSchema, idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asOperator } from "@/lib/workspaces/access";
import { inviteOwner } from "@/lib/workspaces/operator/create-workspace";
import { sentInvitationSchema } from "@/lib/workspaces/views";

export const POST = route(
  {
    summary: "Invite an owner to a workspace",
    access: asOperator,
    params: idParamsSchema,
    body: z.object({ email: emailSchema }),
    response: sentInvitationSchema,
    status: 201,
  },
  ({ params, body, language }) => inviteOwner(params.id, body.email, language),
);
