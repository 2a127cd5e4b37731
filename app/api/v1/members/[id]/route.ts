import { z } from "zod";
import { removeMemberAndRelease } from "@/lib/inbox/release-orphans";
import { idParamsSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { roles } from "@/lib/protocol/team";
import { asAdmin } from "@/lib/workspaces/access";
import { setRole } from "@/lib/workspaces/members/change-member";
import { memberSchema } from "@/lib/workspaces/views";

export const PATCH = route(
  {
    summary: "Change a member's role",
    access: asAdmin,
    params: idParamsSchema,
    body: z.object({ role: z.enum(roles) }),
    response: memberSchema,
  },
  ({ caller, params, body }) => setRole(caller, params.id, body.role),
);

export const DELETE = route(
  { summary: "Remove a member", access: asAdmin, params: idParamsSchema, status: 204 },
  ({ caller, params }) => removeMemberAndRelease(caller, params.id),
);
