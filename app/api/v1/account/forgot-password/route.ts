import { z } from "zod";
import { emailSchema } from "@/lib/platform/fields";
import { route } from "@/lib/platform/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { requestPasswordReset } from "@/lib/workspaces/auth/passwords";

export const POST = route(
  {
    summary: "Ask for a password reset link by email",
    access: asGuest,
    body: z.object({ email: emailSchema }),
    status: 204,
  },
  ({ request, body, language }) => requestPasswordReset(request, body.email, language),
);
