import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { callAuth } from "@/lib/workspaces/auth/call-auth";
import { emailSchema, passwordSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Sign in",
    access: asGuest,
    body: z.object({ email: emailSchema, password: passwordSchema }),
    status: 204,
  },
  ({ request, body }) => callAuth(request, "/sign-in/email", body),
);
