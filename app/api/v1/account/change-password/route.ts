import { z } from "zod";
import { newPasswordSchema, passwordSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asUser } from "@/lib/workspaces/access";
import { changePassword } from "@/lib/workspaces/auth/passwords";

export const POST = route(
  {
    summary: "Change your password and end your other sessions",
    access: asUser,
    body: z.object({ currentPassword: passwordSchema, newPassword: newPasswordSchema }),
    status: 204,
  },
  ({ caller, request, body }) => changePassword(caller, request, body),
);
