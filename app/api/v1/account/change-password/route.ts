import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asUser } from "@/lib/workspaces/access";
import { callAuth } from "@/lib/workspaces/auth/call-auth";
import { newPasswordSchema, passwordSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Change your password and end your other sessions",
    access: asUser,
    body: z.object({ currentPassword: passwordSchema, newPassword: newPasswordSchema }),
    status: 204,
  },
  ({ request, body }) => callAuth(request, "/change-password", { ...body, revokeOtherSessions: true }),
);
