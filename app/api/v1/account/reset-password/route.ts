import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { resetPassword } from "@/lib/workspaces/auth/passwords";
import { newPasswordSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Choose a new password with a reset link",
    access: asGuest,
    body: z.object({ token: z.string().max(200), newPassword: newPasswordSchema }),
    status: 204,
  },
  ({ body }) => resetPassword(body),
);
