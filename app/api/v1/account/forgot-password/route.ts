import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { requestPasswordReset } from "@/lib/workspaces/auth/passwords";
import { emailSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Ask for a password reset link by email",
    access: asGuest,
    body: z.object({ email: emailSchema }),
    status: 204,
  },
  ({ request, body, language }) => requestPasswordReset(request, body.email, language),
);
