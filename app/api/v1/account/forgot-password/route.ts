import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { requestPasswordReset } from "@/lib/workspaces/auth/request-password-reset";
import { emailSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Ask for a password reset link by email",
    access: asGuest,
    body: z.object({ email: emailSchema }),
    status: 204,
  },
  ({ request, body }) => requestPasswordReset(request, body.email),
);
