import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { asGuest } from "@/lib/workspaces/access";
import { signIn } from "@/lib/workspaces/auth/sign-in";
import { emailSchema, passwordSchema } from "@/lib/workspaces/fields";

export const POST = route(
  {
    summary: "Sign in",
    access: asGuest,
    body: z.object({ email: emailSchema, password: passwordSchema }),
    status: 204,
  },
  ({ request, body }) => signIn(request, body),
);
