import { z } from "zod";
import { newPasswordSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { resetPassword } from "@/lib/workspaces/auth/passwords";

export const POST = route(
  {
    summary: "Choose a new password with a reset link",
    access: asGuest,
    body: z.object({ token: z.string().max(200), newPassword: newPasswordSchema }),
    status: 204,
  },
  ({ body }) => resetPassword(body),
);
